/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/rowan-engines.h"

#include "model/players/rowan-external-engine.h"
#include "ui/rowan-settings.h"

#define KEY "engines"

/* The strings last as long as @engines. */
static RowanEngineConfig
get_config (GVariant *engines, gsize index)
{
  RowanEngineConfig config;

  g_variant_get_child (engines, index, "(&s&s&s)", &config.name, &config.protocol, &config.command);
  return config;
}

static gboolean
can_play (const RowanEngineConfig *config, const RowanRules *rules, RowanProtocol *protocol)
{
  return rowan_protocol_parse (config->protocol, protocol) &&
         rowan_protocol_check_rules (*protocol, rules, NULL);
}

GStrv
rowan_engines_list_names (const RowanRules *rules)
{
  g_autoptr (GVariant) engines = g_settings_get_value (rowan_settings_get (), KEY);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (gsize i = 0; i < g_variant_n_children (engines); i++)
    {
      RowanEngineConfig config = get_config (engines, i);
      RowanProtocol protocol;

      if (rules == NULL || can_play (&config, rules, &protocol))
        g_strv_builder_add (names, config.name);
    }

  return g_strv_builder_end (names);
}

RowanSearcher *
rowan_engines_new_searcher (const char *name, const RowanRules *rules)
{
  g_autoptr (GVariant) engines = g_settings_get_value (rowan_settings_get (), KEY);

  for (gsize i = 0; i < g_variant_n_children (engines); i++)
    {
      RowanEngineConfig config = get_config (engines, i);
      g_auto (GStrv) argv = NULL;
      RowanProtocol protocol;

      if (g_str_equal (config.name, name) && can_play (&config, rules, &protocol) &&
          g_shell_parse_argv (config.command, NULL, &argv, NULL))
        return ROWAN_SEARCHER (rowan_external_engine_new (protocol, (const char *const *) argv));
    }

  return NULL;
}

RowanSearcher *
rowan_engines_new_hint_searcher (const RowanRules *rules)
{
  g_autofree char *name = g_settings_get_string (rowan_settings_get (), "hint-engine");

  return rowan_engines_new_searcher (name, rules);
}

static void
rewrite (const char *name, const RowanEngineConfig *replacement)
{
  g_autoptr (GVariant) engines = g_settings_get_value (rowan_settings_get (), KEY);
  GVariantBuilder kept;

  g_variant_builder_init (&kept, g_variant_get_type (engines));
  for (gsize i = 0; i < g_variant_n_children (engines); i++)
    {
      RowanEngineConfig config = get_config (engines, i);

      if (!g_str_equal (config.name, name))
        g_variant_builder_add (&kept, "(sss)", config.name, config.protocol, config.command);
    }

  if (replacement != NULL)
    g_variant_builder_add (&kept, "(sss)", replacement->name, replacement->protocol,
                           replacement->command);
  g_settings_set_value (rowan_settings_get (), KEY, g_variant_builder_end (&kept));
}

void
rowan_engines_add (const RowanEngineConfig *config)
{
  rewrite (config->name, config);
}

void
rowan_engines_remove (const char *name)
{
  rewrite (name, NULL);
}
