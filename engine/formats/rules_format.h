/* The `rules` of a tactical scenario or a pack. */
#ifndef FORMATS_RULES_FORMAT_H
#define FORMATS_RULES_FORMAT_H

#include "formats/writer.h"

/* Changes the switches that `value` gives. A preset sets them all. */
bool read_rule_changes(const reader *in, const node *value, fray_rules *rules);

key_reader read_rules;
key_writer write_rules;

#endif
