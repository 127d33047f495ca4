/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "formats/rowan-collection.h"
#include "model/storage/rowan-document-state.h"

/* A game to be read, in any format. All zero but for the file or the text, it means the first
 * game there, by its own rules or else the likeliest. */
typedef struct
{
  GFile *file;
  GBytes *text; /* instead of a file, in UTF-8 */
  guint number; /* in a collection, from 1; 0 for the first that can be read */
  gboolean has_rules;
  RowanRules rules;     /* for a game that states none */
  const char *encoding; /* of the file, as a static string; NULL for its own, or else UTF-8 */

  /* These two hold for one reading. */
  int step;       /* 1 or -1: which way to go on if that game cannot be read */
  gboolean lists; /* the games, although one is asked for */

  /* A collection of several games as it was last read, which serves while the file has this etag.
   */
  RowanCollection *collection;
  char *etag;
} RowanLoadRequest;

RowanLoadRequest *rowan_load_request_copy (const RowanLoadRequest *self);
void rowan_load_request_free (RowanLoadRequest *self);

/* Reads the file or the text, unless the request's collection serves. It blocks. *@etag becomes the
 * file's. */
RowanCollection *
rowan_load_request_open (const RowanLoadRequest *self, char **etag, GError **error);

/* What came of a request. */
typedef struct
{
  RowanLoadRequest *request;
  RowanDocumentState *state; /* NULL if there is an error */
  GError *error;
  GStrv games; /* a label for each, if there are several and none was asked for, or it lists */
  gboolean has_open_rules; /* the game states none, so naming others may give another result */
  const char
      *misfit; /* the encoding that the file's text did not fit, as a static string; or NULL */
} RowanLoadResult;

void rowan_load_result_free (RowanLoadResult *self);

void rowan_load_request_read_async (const RowanLoadRequest *self,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);
RowanLoadResult *rowan_load_request_read_finish (GAsyncResult *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanLoadRequest, rowan_load_request_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RowanLoadResult, rowan_load_result_free)
