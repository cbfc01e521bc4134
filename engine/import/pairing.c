/* A row is one line, or a run of lines with one term each. It divides into chains, in which names
 * and numbers alternate, and a chain divides into pairs. */
#include "import/pairing.h"

typedef struct span {
    const term *first;
    const term *end;
} span;

static ptrdiff_t length_of(span terms)
{
    return terms.end - terms.first;
}

static span line_at(const term *first)
{
    span line = {first, first};
    while (line.end->place.line > 0 && line.end->place.line == first->place.line)
        line.end++;
    return line;
}

/* A name that may stand beside a list without a number of its own. */
static bool is_label(const term *each)
{
    return !each->is_number &&
           (each->means.kind == MEANS_NOTHING || each->means.kind == MEANS_HEADING);
}

/* A name whose number goes into the battle. */
static bool is_wanted(const term *each)
{
    return !each->is_number && !is_label(each) && each->means.kind != MEANS_UNUSED;
}

static bool is_number(const term *each)
{
    return each->is_number;
}

static bool has_meaning(const term *each)
{
    return each->means.kind != MEANS_NOTHING;
}

static const term *find_term(span terms, bool (*matches)(const term *))
{
    for (const term *each = terms.first; each < terms.end; each++)
        if (matches(each))
            return each;
    return NULL;
}

static bool refuse_pairing(const listed_fleets *listed, const term *at, const term *name)
{
    return reader_fail(listed->in, &at->place,
                       "cannot tell which number belongs to \"%s\"; give each name one number, "
                       "with commas or line breaks between the pairs",
                       name->text);
}

/* A term without a partner is harmless unless it casts doubt on a number that is wanted. */
static bool take_single(listed_fleets *listed, span row, const term *single)
{
    const term *wanted = single->is_number ? find_term(row, is_wanted) : single;
    if (wanted && is_wanted(wanted) && find_term(row, is_number)) {
        const bool follows_pair =
            single->is_number && single - row.first >= 2 && is_wanted(single - 2);
        return refuse_pairing(listed, single, follows_pair ? single - 2 : wanted);
    }
    return single->is_number ? leave_out(listed, single, single + 1)
                             : take_entry(listed, single, NULL);
}

static bool take_pairs(listed_fleets *listed, span terms)
{
    for (const term *pair = terms.first; pair < terms.end; pair += 2)
        if (!(pair->is_number ? take_entry(listed, pair + 1, pair)
                              : take_entry(listed, pair, pair + 1)))
            return false;
    return true;
}

/* A chain of odd length has a term too many, which must be a label at one of its ends. */
static bool take_chain(listed_fleets *listed, span row, span chain)
{
    const term *last = chain.end - 1;
    const term *wanted = find_term(chain, is_wanted);
    if (length_of(chain) == 1)
        return take_single(listed, row, chain.first);
    /* In "1 Cruiser 100 ships", the count could be either number. */
    const bool doubtful = length_of(chain) % 2 == 0 ? is_label(last) && length_of(chain) > 2
                                                    : is_label(chain.first) == is_label(last);
    if (wanted && doubtful)
        return refuse_pairing(listed, wanted, wanted);
    if (length_of(chain) % 2 == 0)
        return take_pairs(listed, chain);
    if (is_label(chain.first))
        return take_single(listed, row, chain.first) &&
               take_pairs(listed, (span){chain.first + 1, chain.end});
    return take_pairs(listed, (span){chain.first, last}) && take_single(listed, row, last);
}

/* Commas part the pairs in "200 LF, 100 HF", but not in "LF,200", which has no pair without one. */
static bool commas_part_pairs(span row)
{
    for (const term *each = row.first + 1; each < row.end; each++)
        if (each->place.line != each[-1].place.line)
            return false;
    for (const term *each = row.first + 1; each < row.end; each++)
        if (!each->starts_item && each->is_number != each[-1].is_number)
            return true;
    return false;
}

static bool take_row(listed_fleets *listed, span row)
{
    if (!find_term(row, has_meaning) && row.first->place.line == row.end[-1].place.line)
        return leave_out(listed, row.first, row.end);
    const bool commas_part = commas_part_pairs(row);
    for (span chain = {row.first, row.first}; chain.first < row.end; chain.first = chain.end) {
        chain.end++;
        while (chain.end < row.end && chain.end->is_number != chain.end[-1].is_number &&
               !(commas_part && chain.end->starts_item))
            chain.end++;
        if (!take_chain(listed, row, chain))
            return false;
    }
    return true;
}

/* Whether a line of names stands over a line of as many numbers, with or without a label before
 * each line. */
static bool is_table(span names, span numbers)
{
    if (length_of(names) != length_of(numbers) || length_of(names) < 2 ||
        find_term(names, is_number) || !find_term(names, is_wanted))
        return false;
    const bool labelled = is_label(names.first) && is_label(numbers.first);
    for (const term *each = numbers.first + labelled; each < numbers.end; each++)
        if (!each->is_number)
            return false;
    return true;
}

static bool take_table(listed_fleets *listed, span names, span numbers)
{
    for (const term *name = names.first, *below = numbers.first; name < names.end; name++, below++)
        if (below->is_number ? !take_entry(listed, name, below)
                             : !take_entry(listed, name, NULL) || !take_entry(listed, below, NULL))
            return false;
    return true;
}

static bool stands_alone(const term *each)
{
    return length_of(line_at(each)) == 1 && each->means.kind != MEANS_HEADING;
}

bool pair_terms(listed_fleets *listed, const term_list *list)
{
    for (const term *next = list->terms; next < list->terms + list->count;) {
        span row = line_at(next);
        const span below = line_at(row.end);
        if (is_table(row, below)) {
            if (!take_table(listed, row, below))
                return false;
            next = below.end;
            continue;
        }
        while (stands_alone(row.first) && stands_alone(row.end))
            row.end++;
        if (!take_row(listed, row))
            return false;
        next = row.end;
    }
    return true;
}
