/* The reference's articles, each about a rule or a part, and finding them. */
#ifndef UI_SHARED_REFERENCE_ARTICLES_H
#define UI_SHARED_REFERENCE_ARTICLES_H

#include "shared/reference/rule_texts.h"

/* The rules, and then one for each family of parts. */
enum { CHAPTER_RULES = 0, CHAPTER_COUNT = 1 + FRAY_FAMILY_COUNT };

typedef struct ui_chapter {
    const char *title;
    const char *icon;
} ui_chapter;

extern const ui_chapter chapters[CHAPTER_COUNT];

/* One of the two is NULL. */
typedef struct ui_article {
    const ui_rule *rule;
    const fray_part *part;
} ui_article;

typedef struct ui_articles {
    int count;
    ui_article items[RULE_COUNT + FRAY_MAX_PARTS + 1];
} ui_articles;

const char *article_title(ui_article article);
const char *article_icon(ui_article article);
int article_chapter(ui_article article);

/* Lists every rule and every part that is not hidden. `extra`, unless NULL, is listed too, in the
 * place of the part with its id. */
void articles_list_all(ui_articles *all, const fray_catalogue *catalogue, const fray_part *extra);

void articles_of_chapter(ui_articles *found, const ui_articles *all, int chapter);

/* Those that hold every word of `search`: first one with that very title, then those with the words
 * in their title, then the rest. */
void articles_search(ui_articles *found, const ui_articles *all, const char *search);

#endif
