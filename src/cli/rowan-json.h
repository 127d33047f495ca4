/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

/* Members of the object that @builder has open. A @text of NULL is null. */
void rowan_json_add_text (JsonBuilder *builder, const char *name, const char *text);
void rowan_json_add_int (JsonBuilder *builder, const char *name, gint64 value);
void rowan_json_add_double (JsonBuilder *builder, const char *name, double value);
void rowan_json_add_boolean (JsonBuilder *builder, const char *name, gboolean value);

/* A list of the @words, which are separated by spaces. */
void rowan_json_add_words (JsonBuilder *builder, const char *name, const char *words);

void rowan_json_open_object (JsonBuilder *builder, const char *name);
void rowan_json_open_array (JsonBuilder *builder, const char *name);

/* The finished document, on one line. */
char *rowan_json_to_string (JsonBuilder *builder);

/* Prints the finished document on standard output. */
void rowan_json_send (JsonBuilder *builder);
