/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/rowan-engine-config.h"

#include "model/players/rowan-external-engine.h"

#include <glib/gi18n.h>

gboolean
rowan_engine_config_can_play (const RowanEngineConfig *self, const RowanRules *rules)
{
  RowanProtocol protocol;

  return rowan_protocol_parse (self->protocol, &protocol) &&
         rowan_protocol_check_rules (protocol, rules, NULL);
}

RowanSearcher *
rowan_engine_config_new_searcher (const RowanEngineConfig *self, GError **error)
{
  g_auto (GStrv) argv = NULL;
  RowanProtocol protocol;

  if (!rowan_protocol_parse (self->protocol, &protocol) ||
      !g_shell_parse_argv (self->command, NULL, &argv, NULL))
    {
      g_set_error_literal (error, ROWAN_EXTERNAL_ENGINE_ERROR,
                           ROWAN_EXTERNAL_ENGINE_ERROR_CANNOT_START,
                           _ ("The command is empty, or a quotation mark in it is not closed"));
      return NULL;
    }

  return ROWAN_SEARCHER (rowan_external_engine_new (protocol, (const char *const *) argv));
}
