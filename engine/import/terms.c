#include "import/terms.h"

#include "armada/short_numbers.h"
#include "core/text.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum { GROUP = 3, LONGEST_LIST_NUMBER = 2 };

typedef struct scanner {
    const reader *in;
    const fray_armada *armada;
    term_list *list;
    const char *line_start;
    const char *next;
    const char *number_end; /* of the last number */
    int32_t line;
    bool starts_item;
} scanner;

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (unsigned char)byte >= 0x80;
}

static bool is_among(char byte, const char *bytes)
{
    return byte && strchr(bytes, byte);
}

/* The byte before the next one, or a space at the start of a line. */
static char previous(const scanner *scan)
{
    return *(scan->next > scan->line_start ? scan->next - 1 : " ");
}

static void copy_span(char text[FRAY_NAME_SIZE], const char *start, const char *end)
{
    fray_text_copy(text, (size_t)min_long(end - start + 1, FRAY_NAME_SIZE), start);
}

/* NULL after filling the error. */
static term *add_term(scanner *scan, const char *text, meaning means)
{
    const node place = {.kind = NODE_TEXT, .line = scan->line, .text = ""};
    if (scan->list->count == FRAY_MAX_IMPORT_TERMS) {
        (void)reader_fail(scan->in, &place,
                          "the text is too long: the limit is %d names and numbers",
                          FRAY_MAX_IMPORT_TERMS);
        return NULL;
    }
    term *added = &scan->list->terms[scan->list->count++];
    *added = (term){.place = place,
                    .means = means,
                    .starts_item = scan->starts_item,
                    .touches_number = scan->next == scan->number_end};
    fray_text_copy(added->text, sizeof added->text, text);
    scan->starts_item = false;
    return added;
}

/* Also true before a minus sign or a bare decimal point, so that neither is dropped. */
static bool is_at_number(const scanner *scan)
{
    return is_digit(*scan->next) || (is_among(*scan->next, "-.") && is_digit(scan->next[1]) &&
                                     is_among(previous(scan), " \t:=(,;|\"*"));
}

static const char *skip_letters(const char *text)
{
    while (is_letter(*text))
        text++;
    return text;
}

/* Digits that a mark or letters join are one term, which is then read or refused whole. A single
 * space joins only a group of thousands. */
static const char *end_of_number(const char *text)
{
    text += !is_digit(*text);
    for (;;) {
        const size_t digits = strspn(text, DIGITS);
        text += digits;
        const char *joined = is_among(*text, ".,'_:/-") ? text + 1 : skip_letters(text);
        if (is_digit(*joined))
            text = joined;
        else if (*text == ' ' && digits <= GROUP && strspn(text + 1, DIGITS) == GROUP)
            text++;
        else
            break;
    }
    const char *suffix = text + (*text == ' ');
    const size_t length = *suffix == '%' ? 1 : multiplier_length(suffix);
    return length > 0 && !is_letter(suffix[length]) ? suffix + length : text;
}

/* A time or a planet's coordinates is no amount, so it counts as an unknown name. */
static bool scan_number(scanner *scan)
{
    const char *end = end_of_number(scan->next);
    char text[FRAY_NAME_SIZE];
    copy_span(text, scan->next, end);
    term *added = add_term(scan, text, (meaning){.kind = MEANS_NOTHING});
    if (!added)
        return false;
    added->is_number = !strchr(text, ':');
    added->in_bare_commas =
        strchr(text, ',') && (previous(scan) == ',' || (*end == ',' && is_letter(end[1])));
    scan->next = scan->number_end = end + (*end == 'x');
    return true;
}

/* The end of the word at `text`, less the "x" of "LFx200". */
static const char *end_of_word(const char *text)
{
    const char *end = skip_letters(text);
    return end > text + 1 && end[-1] == 'x' && is_digit(*end) ? end - 1 : end;
}

static bool is_word(const char *text, const char *word)
{
    return (size_t)(end_of_word(text) - text) == strlen(word) &&
           strncasecmp(text, word, strlen(word)) == 0;
}

static bool is_filler(const char *text)
{
    return is_word(text, "x") || is_word(text, "and") || is_word(text, "level") ||
           is_word(text, "lvl");
}

/* Copies the words of a name, as in "Anti-Ballistic Missiles" or "L. Cargo", and returns its end.
 * Dashes stay, and whatever else joins two words becomes a space. */
static const char *take_words(const char *text, char name[FRAY_NAME_SIZE])
{
    name[0] = '\0';
    for (const char *joint = "";;) {
        const char *end = end_of_word(text);
        text_append(name, FRAY_NAME_SIZE, "%s%.*s", joint, (int)(end - text), text);
        text = is_among(*end, "-_/'") ? end + 1 : end + (*end == '.');
        if (!is_among(*end, "-_/'"))
            text += strspn(text, " ");
        if (!is_letter(*text) || is_filler(text))
            return end;
        joint = *end == '-' ? "-" : " ";
    }
}

/* The length of `name` at `text` if it is there and has a digit, which would otherwise end it. */
static size_t numbered_name_length(const char *text, const char *name)
{
    const size_t length = strlen(name);
    if (!strpbrk(name, DIGITS) || strncasecmp(text, name, length) != 0)
        return 0;
    const char *after = text + length;
    const bool goes_on = is_letter(*after) || is_digit(after[is_among(*after, ".,'")]);
    return goes_on ? 0 : length;
}

/* The same for the longest such id or name of a scenario's units, as "Wasp 2". */
static size_t numbered_unit_length(const fray_armada *armada, const char *text)
{
    int64_t longest = 0;
    for (const fray_armada_type *type = armada->types; type < armada->types + armada->type_count;
         type++)
        longest = max_long(longest, max_long((int64_t)numbered_name_length(text, type->id.text),
                                             (int64_t)numbered_name_length(text, type->name)));
    return (size_t)longest;
}

/* Where the lines of a report have run together, a heading joins the name beside it. Adds the name
 * as two terms if it is such a pair, split at `space`. */
static bool add_heading_and_name(scanner *scan, const char *name, const char *space, bool *added)
{
    char first[FRAY_NAME_SIZE];
    copy_span(first, name, space);
    const meaning before = meaning_of(scan->armada, first);
    if (before.kind == MEANS_NOTHING)
        return true;
    const meaning after = meaning_of(scan->armada, space + 1);
    const bool names_a_side = before.kind == MEANS_HEADING && before.index <= HEADING_DEFENDER;
    *added = names_a_side || (after.kind != MEANS_NOTHING &&
                              (before.kind == MEANS_HEADING || after.kind == MEANS_HEADING));
    return !*added || (add_term(scan, first, before) && add_term(scan, space + 1, after));
}

static bool add_name(scanner *scan, const char *name)
{
    const meaning means = meaning_of(scan->armada, name);
    const char *const spaces[] = {strchr(name, ' '), strrchr(name, ' ')};
    bool added = false;
    for (size_t index = 0; means.kind == MEANS_NOTHING && !added && index < COUNT_OF(spaces);
         index++)
        if (spaces[index] && !add_heading_and_name(scan, name, spaces[index], &added))
            return false;
    return added || add_term(scan, name, means);
}

static bool scan_name(scanner *scan)
{
    const char *end = scan->next + numbered_unit_length(scan->armada, scan->next);
    if (end == scan->next && is_filler(scan->next)) {
        scan->starts_item |= is_word(scan->next, "and");
        scan->next = end_of_word(scan->next);
        return true;
    }
    char name[FRAY_NAME_SIZE];
    if (end > scan->next)
        copy_span(name, scan->next, end);
    else
        end = take_words(scan->next, name);
    const bool added = add_name(scan, name);
    scan->next = end;
    return added;
}

/* A comment is one unknown name, unless it is a heading as Markdown writes them. */
static bool scan_comment(scanner *scan)
{
    const char *end = scan->next + strcspn(scan->next, "\n");
    char text[FRAY_NAME_SIZE];
    copy_span(text, scan->next, end);
    const meaning means = meaning_of(scan->armada, text + strspn(text, "#/"));
    scan->starts_item = true;
    const bool added = add_term(
        scan, text, means.kind == MEANS_HEADING ? means : (meaning){.kind = MEANS_NOTHING});
    scan->next = end;
    return added;
}

/* Starts past any quotation marks and the "3." or "3)" of a numbered list. */
static void start_line(scanner *scan, const char *start)
{
    scan->line++;
    scan->line_start = start;
    scan->next = start + strspn(start, " \t>*");
    const size_t digits = strspn(scan->next, DIGITS);
    const char *mark = scan->next + digits;
    if (digits > 0 && digits <= LONGEST_LIST_NUMBER && is_among(*mark, ".)") &&
        is_among(mark[1], " \t"))
        scan->next = mark + 1;
}

static bool scan_next(scanner *scan)
{
    if (is_at_number(scan))
        return scan_number(scan);
    if (is_letter(*scan->next))
        return scan_name(scan);
    if (*scan->next == '#' || strncmp(scan->next, "//", 2) == 0)
        return scan_comment(scan);
    scan->starts_item |= is_among(*scan->next, ",;|+&");
    if (*scan->next++ == '\n')
        start_line(scan, scan->next);
    return true;
}

bool split_terms(const reader *in, const fray_armada *armada, const char *text, term_list *list)
{
    scanner scan = {.in = in, .armada = armada, .list = list};
    for (start_line(&scan, text); *scan.next;)
        if (!scan_next(&scan))
            return false;
    return true;
}
