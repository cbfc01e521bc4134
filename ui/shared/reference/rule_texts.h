/* The tactical rules in brief, under the standard preset. docs/rules.md has them in full. */
#ifndef UI_SHARED_REFERENCE_RULE_TEXTS_H
#define UI_SHARED_REFERENCE_RULE_TEXTS_H

#include <starfray/catalogue.h>

typedef enum ui_rule_id {
    RULE_BOARD,
    RULE_TURNS,
    RULE_REACTION,
    RULE_HITS,
    RULE_DAMAGE,
    RULE_SALVOS,
    RULE_SPECIALS,
    RULE_COLONIES,
    RULE_BOMBS,
    RULE_ENDING,
    RULE_OBJECTIVES,
    RULE_DESIGN,
    RULE_MEDALS,
    RULE_COUNT,
} ui_rule_id;

typedef struct ui_rule {
    const char *title;
    const char *icon;
    const char *paragraphs[5]; /* ends with NULL */
} ui_rule;

extern const ui_rule rule_texts[RULE_COUNT];

/* The rule that says most about the parts of a family. */
const ui_rule *rule_of_family(fray_family family);

#endif
