#include "shared/reference/articles.h"

#include "shared/design_text.h"
#include "shared/portraits.h"

#include <string.h>

const ui_chapter chapters[CHAPTER_COUNT] = {
    [CHAPTER_RULES] = {"Rules", "book"},
    [1 + FRAY_FAMILY_HULL] = {"Hulls", "hull"},
    [1 + FRAY_FAMILY_ARMOR] = {"Armor", "defense"},
    [1 + FRAY_FAMILY_ENGINE] = {"Engines", "speed"},
    [1 + FRAY_FAMILY_MANEUVER] = {"Maneuver", "advance"},
    [1 + FRAY_FAMILY_COMPUTER] = {"Computers", "attack"},
    [1 + FRAY_FAMILY_SHIELD] = {"Shields", "shield"},
    [1 + FRAY_FAMILY_ECM] = {"Jammers", "nullifier"},
    [1 + FRAY_FAMILY_BEAM] = {"Beams", "beam"},
    [1 + FRAY_FAMILY_MISSILE] = {"Missiles", "missile"},
    [1 + FRAY_FAMILY_TORPEDO] = {"Torpedoes", "torpedo"},
    [1 + FRAY_FAMILY_BOMB] = {"Bombs", "bomb"},
    [1 + FRAY_FAMILY_BIOWEAPON] = {"Bioweapons", "bioweapon"},
    [1 + FRAY_FAMILY_SPECIAL] = {"Specials", "special"},
    [1 + FRAY_FAMILY_PLANETARY_SHIELD] = {"Planetary shields", "base"},
    [1 + FRAY_FAMILY_RACE] = {"Races", "population"},
};

const char *article_title(ui_article article)
{
    return article.rule ? article.rule->title : article.part->name;
}

int article_chapter(ui_article article)
{
    return article.rule ? CHAPTER_RULES : 1 + (int)article.part->family;
}

const char *article_icon(ui_article article)
{
    if (article.rule)
        return article.rule->icon;
    return article.part->family == FRAY_FAMILY_SPECIAL ? icon_of_part(article.part)
                                                       : chapters[article_chapter(article)].icon;
}

void articles_list_all(ui_articles *all, const fray_catalogue *catalogue, const fray_part *extra)
{
    all->count = 0;
    for (ui_rule_id rule = 0; rule < RULE_COUNT; rule++)
        all->items[all->count++] = (ui_article){.rule = &rule_texts[rule]};
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (extra && strcmp(part->id.text, extra->id.text) == 0) {
            all->items[all->count++] = (ui_article){.part = extra};
            extra = NULL;
        } else if (!part->hidden) {
            all->items[all->count++] = (ui_article){.part = part};
        }
    }
    if (extra)
        all->items[all->count++] = (ui_article){.part = extra};
}

void articles_of_chapter(ui_articles *found, const ui_articles *all, int chapter)
{
    found->count = 0;
    for (int index = 0; index < all->count; index++)
        if (article_chapter(all->items[index]) == chapter)
            found->items[found->count++] = all->items[index];
}

static bool body_holds(ui_article article, const char *word)
{
    if (!article.rule)
        return text_holds(chapters[article_chapter(article)].title, word) ||
               text_holds(part_text(article.part).text, word);
    for (const char *const *paragraph = article.rule->paragraphs; *paragraph; paragraph++)
        if (text_holds(*paragraph, word))
            return true;
    return false;
}

typedef enum closeness { SAME_TITLE, IN_TITLE, IN_BODY, NOT_FOUND } closeness;

static closeness closeness_of(ui_article article, const char *search)
{
    if (fray_names_match(article_title(article), search))
        return SAME_TITLE;
    closeness found = IN_TITLE;
    ui_string words = string_format("%s", search);
    char *rest = NULL;
    for (char *word = strtok_r(words.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (text_holds(article_title(article), word))
            continue;
        if (!body_holds(article, word))
            return NOT_FOUND;
        found = IN_BODY;
    }
    return found;
}

void articles_search(ui_articles *found, const ui_articles *all, const char *search)
{
    found->count = 0;
    for (closeness wanted = SAME_TITLE; wanted < NOT_FOUND; wanted++)
        for (int index = 0; index < all->count; index++)
            if (closeness_of(all->items[index], search) == wanted)
                found->items[found->count++] = all->items[index];
}
