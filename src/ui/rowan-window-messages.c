/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Alerts and toasts. */

#include "config.h"

#include "ui/rowan-window-private.h"

#include "model/game/rowan-seats.h"
#include "model/rowan-observe.h"

#include <glib/gi18n.h>

void
rowan_window_alert (RowanWindow *self, const char *heading, const char *body)
{
  const RowanResponse responses[] = {
    { "close", _ ("_Close"), ROWAN_RESPONSE_DEFAULT | ROWAN_RESPONSE_CLOSE },
    { NULL },
  };

  if (!self->is_closed)
    rowan_alert_choose (GTK_WIDGET (self), heading, body, NULL, responses, NULL, NULL);
}

void
rowan_window_toast (RowanWindow *self, const char *text)
{
  if (self->is_closed)
    return;

  rowan_play_area_announce (self->table, text);
  rowan_toast_queue_tell (self->toasts, text);
}

void
rowan_window_offer (RowanWindow *self, const char *text, const char *label, const char *action)
{
  rowan_play_area_announce (self->table, text);
  rowan_toast_queue_offer (self->toasts, text, label, action);
}

static void
withdraw_all_offers (RowanWindow *self)
{
  rowan_toast_queue_withdraw (self->toasts, NULL);
}

/* Whoever plays on has given their answer, and needs to see the whole board. */
static void
stone_played_cb (RowanWindow *self, RowanNodeId id)
{
  const RowanRecord *record = rowan_game_model_get_record (self->model);

  if (rowan_seats_is_human (record, rowan_record_get_node (record, id)->seat))
    withdraw_all_offers (self);
}

void
rowan_window_set_up_messages (RowanWindow *self)
{
  rowan_observe (self->model, "record-replaced", withdraw_all_offers, self);
  rowan_observe (self->model, "stone-played", stone_played_cb, self);
}
