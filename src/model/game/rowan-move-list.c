/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/rowan-move-list.h"

#include "core/rowan-text.h"
#include "model/rowan-observe.h"

struct _RowanMoveList
{
  GObject parent_instance;

  RowanGameModel *model;
  GPtrArray *items;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE (RowanTurnItem, rowan_turn_item, G_TYPE_OBJECT)
G_DEFINE_FINAL_TYPE_WITH_CODE (RowanMoveList,
                               rowan_move_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
rowan_turn_item_finalize (GObject *object)
{
  g_free (ROWAN_TURN_ITEM (object)->label);
  g_array_unref (ROWAN_TURN_ITEM (object)->alternatives);

  G_OBJECT_CLASS (rowan_turn_item_parent_class)->finalize (object);
}

static void
rowan_turn_item_class_init (RowanTurnItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_turn_item_finalize;
}

static void
clear_alternative (gpointer alternative)
{
  g_free (((RowanAlternative *) alternative)->label);
}

static void
rowan_turn_item_init (RowanTurnItem *self)
{
  self->alternatives = g_array_new (FALSE, FALSE, sizeof (RowanAlternative));
  g_array_set_clear_func (self->alternatives, clear_alternative);
}

/* Within one record a node's id stands for its moves, so those need no comparing. */
static gboolean
are_alike (const RowanTurnItem *a, const RowanTurnItem *b)
{
  if (a->node != b->node || a->has_comment != b->has_comment || a->grade != b->grade ||
      g_strcmp0 (a->label, b->label) != 0 || a->is_main_line != b->is_main_line ||
      a->alternatives->len != b->alternatives->len)
    return FALSE;

  for (guint i = 0; i < a->alternatives->len; i++)
    {
      const RowanAlternative *of_a = &g_array_index (a->alternatives, RowanAlternative, i);
      const RowanAlternative *of_b = &g_array_index (b->alternatives, RowanAlternative, i);

      if (of_a->node != of_b->node || of_a->continues != of_b->continues ||
          g_strcmp0 (of_a->label, of_b->label) != 0 || of_a->is_main_line != of_b->is_main_line)
        return FALSE;
    }

  return TRUE;
}

static char *
dup_label (const RowanRecord *record, RowanNodeId id)
{
  const char *label = rowan_record_get_label (record, id);

  return label != NULL ? rowan_text_excerpt (label) : NULL;
}

static void
add_alternative (RowanTurnItem *item,
                 const RowanRecord *record,
                 RowanNodeId id,
                 gboolean is_main_line)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  char *label = dup_label (record, id);
  RowanAlternative alternative;

  while (!node->ends_turn && node->first_child != ROWAN_NO_NODE)
    {
      id = node->first_child;
      node = rowan_record_get_node (record, id);
    }

  alternative = (RowanAlternative){ id, rowan_record_get_turn (record, id),
                                    node->first_child != ROWAN_NO_NODE, is_main_line, label };
  g_array_append_val (item->alternatives, alternative);
}

static void
add_move (RowanTurnItem *item, const RowanRecord *record, RowanNodeId id)
{
  const RowanNode *node = rowan_record_get_node (record, id);
  RowanNodeId eldest = rowan_record_get_node (record, node->parent)->first_child;

  for (RowanNodeId other = eldest; other != ROWAN_NO_NODE;
       other = rowan_record_get_node (record, other)->next_sibling)
    if (other != id)
      add_alternative (item, record, other, item->is_main_line && other == eldest);

  if (item->label == NULL)
    item->label = dup_label (record, id);
  item->node = id;
  item->number = node->turn;
  item->side = node->side;
  item->turn.moves[item->turn.n_moves++] = node->move;
  item->grade = node->verdict != NULL ? node->verdict->grade : ROWAN_GRADE_BEST;
  item->has_comment = item->has_comment || node->comment != NULL;
  item->is_main_line = item->is_main_line && id == eldest;
}

static GPtrArray *
list_turns (RowanGameModel *model)
{
  const RowanRecord *record = rowan_game_model_get_record (model);
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  RowanNodeId id = rowan_game_model_get_next (model, ROWAN_ROOT);
  gboolean is_main_line = TRUE;

  while (id != ROWAN_NO_NODE)
    {
      RowanTurnItem *item = g_object_new (ROWAN_TYPE_TURN_ITEM, NULL);

      item->is_main_line = is_main_line;
      do
        {
          add_move (item, record, id);
          id = rowan_game_model_get_next (model, id);
        }
      while (id != ROWAN_NO_NODE && rowan_record_get_node (record, id)->turn == item->number);

      is_main_line = item->is_main_line;
      g_ptr_array_add (items, item);
    }

  return items;
}

/* Announces only the stretch that differs, and keeps the items on either side of it. */
static void
refresh (RowanMoveList *self, gboolean is_same_record)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&self->items);
  GPtrArray *now = self->items = list_turns (self->model);
  guint n_common = is_same_record ? MIN (old->len, now->len) : 0;
  guint start = 0;
  guint n_after = 0;

  while (start < n_common && are_alike (old->pdata[start], now->pdata[start]))
    start++;
  while (old->len == now->len && start + n_after < n_common &&
         are_alike (old->pdata[n_common - n_after - 1], now->pdata[n_common - n_after - 1]))
    n_after++;

  for (guint i = 0; i < n_common; i++)
    if (i < start || i >= n_common - n_after)
      g_set_object (&now->pdata[i], old->pdata[i]);

  if (start + n_after < MAX (old->len, now->len))
    g_list_model_items_changed (G_LIST_MODEL (self), start, old->len - start - n_after,
                                now->len - start - n_after);
}

static void
record_replaced_cb (RowanMoveList *self)
{
  refresh (self, FALSE);
}

static void
line_changed_cb (RowanMoveList *self)
{
  refresh (self, TRUE);
}

static GType
get_item_type (GListModel *list)
{
  return ROWAN_TYPE_TURN_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return ROWAN_MOVE_LIST (list)->items->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  GPtrArray *items = ROWAN_MOVE_LIST (list)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
rowan_move_list_finalize (GObject *object)
{
  RowanMoveList *self = ROWAN_MOVE_LIST (object);

  g_clear_object (&self->model);
  g_clear_pointer (&self->items, g_ptr_array_unref);

  G_OBJECT_CLASS (rowan_move_list_parent_class)->finalize (object);
}

static void
rowan_move_list_class_init (RowanMoveListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rowan_move_list_finalize;
}

static void
rowan_move_list_init (RowanMoveList *self)
{
}

RowanMoveList *
rowan_move_list_new (RowanGameModel *model)
{
  RowanMoveList *self = g_object_new (ROWAN_TYPE_MOVE_LIST, NULL);

  self->model = g_object_ref (model);
  self->items = list_turns (model);
  rowan_observe (model, "record-replaced", record_replaced_cb, self);
  rowan_observe (model, "node-changed", line_changed_cb, self);
  rowan_observe (model, "cursor-moved", line_changed_cb, self);

  return self;
}

RowanTurnItem *
rowan_move_list_get_turn (RowanMoveList *self, int number)
{
  return number >= 1 && (guint) number <= self->items->len ? self->items->pdata[number - 1] : NULL;
}
