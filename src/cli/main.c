/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/commands/rowan-commands.h"

int
main (int argc, char **argv)
{
  return rowan_commands_main ((const char *const *) argv + (argc > 0));
}
