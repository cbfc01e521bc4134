/* Events as sentences for a log. */
#include "core/text.h"
#include "tactical/events.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct sentence_writer {
    fray_sentence *sentence;
    const fray_event *event;
    const fray_view *view;
} sentence_writer;

static int32_t length_of(const fray_sentence *sentence)
{
    if (sentence->span_count == 0)
        return 0;
    const fray_span *last = &sentence->spans[sentence->span_count - 1];
    return last->start + last->length;
}

/* Text of the same type and stack as the last span joins it. */
static void add_span(const sentence_writer *line, fray_span_type type, fray_stack_id id,
                     const char *text)
{
    fray_sentence *sentence = line->sentence;
    const int32_t start = length_of(sentence);
    if (!text[0])
        return;
    fray_text_copy(sentence->text + start, sizeof sentence->text - (size_t)start, text);
    const fray_span *last = &sentence->spans[max_int(sentence->span_count - 1, 0)];
    const bool joins = sentence->span_count > 0 && last->type == type && last->stack == id;
    if (!joins && sentence->span_count < FRAY_MAX_SPANS)
        sentence->spans[sentence->span_count++] = (fray_span){type, id, start, 0};
    sentence->spans[sentence->span_count - 1].length += (int32_t)strlen(sentence->text + start);
}

static void say(const sentence_writer *line, const char *words)
{
    add_span(line, FRAY_SPAN_WORDS, FRAY_NO_STACK, words);
}

static void say_count(const sentence_writer *line, const char *before, int64_t count,
                      const char *after)
{
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, count);
    say(line, before);
    add_span(line, FRAY_SPAN_NUMBER, FRAY_NO_STACK, digits);
    say(line, after);
}

/* As in "1 shot" and "2 shots". */
static void say_counted_noun(const sentence_writer *line, const char *before, int64_t count,
                             const char *noun)
{
    say_count(line, before, count, " ");
    say(line, noun);
    say(line, fray_plural(count));
}

/* Writes an amount with at most two decimals, and none that are zero. */
static void say_amount(const sentence_writer *line, const char *before, double amount,
                       const char *after)
{
    const int64_t hundredths = nearest_whole(amount * 100);
    char decimals[sizeof ".-99"] = "";
    if (hundredths % 10 != 0)
        snprintf(decimals, sizeof decimals, ".%02d", (int)(hundredths % 100));
    else if (hundredths % 100 != 0)
        snprintf(decimals, sizeof decimals, ".%d", (int)(hundredths % 100 / 10));
    say_count(line, before, hundredths / 100, "");
    add_span(line, FRAY_SPAN_NUMBER, FRAY_NO_STACK, decimals);
    say(line, after);
}

/* A stack's side follows its name if the other side uses the name too. */
static void say_stack(const sentence_writer *line, const char *before, fray_stack_id id,
                      const char *after)
{
    const fray_stack_view *named = &line->view->stacks[id];
    bool shared = false;
    for (fray_stack_id other = 0; other < line->view->stack_count; other++)
        shared |= line->view->stacks[other].side != named->side &&
                  strcmp(line->view->stacks[other].name, named->name) == 0;
    say(line, before);
    add_span(line, FRAY_SPAN_STACK, id, named->name);
    if (shared) {
        char side[sizeof " (attacker)"];
        snprintf(side, sizeof side, " (%s)", fray_side_name(named->side));
        add_span(line, FRAY_SPAN_SIDE, id, side);
    }
    say(line, after);
}

static const fray_part *weapon_of(const sentence_writer *line)
{
    return line->view->stacks[line->event->stack].banks[line->event->bank].weapon;
}

static void say_weapon(const sentence_writer *line, const char *before, const char *after)
{
    say(line, before);
    add_span(line, FRAY_SPAN_WEAPON, line->event->stack, weapon_of(line)->name);
    say(line, after);
}

static void begin_result(const sentence_writer *line)
{
    say(line, ": ");
    line->sentence->result = length_of(line->sentence);
}

static void say_losses(const sentence_writer *line)
{
    const fray_volley *volley = &line->event->volley;
    const bool colony = line->view->stacks[line->event->target].is_colony;
    const bool people_hurt = volley->population > 0;
    if (volley->damage > 0)
        say_amount(line, "", volley->damage, " damage");
    else if (!people_hurt)
        say(line, "no damage");
    if (volley->kills > 0 && colony) {
        say_counted_noun(line, ", ", volley->kills, "base");
        say(line, " destroyed");
    } else if (volley->kills > 0) {
        say_count(line, ", ", volley->kills, " destroyed");
    }
    if (people_hurt)
        say_amount(line, volley->damage > 0 ? ", " : "", volley->population, " population");
    if (volley->factories > 0)
        say_amount(line, " and ", volley->factories, " factories");
    if (people_hurt)
        say(line, " lost");
}

static void say_volley(const sentence_writer *line)
{
    const fray_volley *volley = &line->event->volley;
    begin_result(line);
    say_counted_noun(line, "", volley->shots, "shot");
    say(line, ", ");
    if (line->event->evasion != FRAY_NOT_EVADED) {
        say(line, "all ");
        say(line, fray_evasion_name(line->event->evasion));
        return;
    }
    if (volley->hits == 0) {
        say(line, volley->shots == 1 ? "missed" : "all missed");
        return;
    }
    say_count(line, "", volley->hits, " hit, ");
    if (volley->absorbed > 0)
        say_amount(line,
                   weapon_of(line)->family == FRAY_FAMILY_BIOWEAPON ? "the antidote saved "
                                                                    : "shields took ",
                   volley->absorbed, ", ");
    say_losses(line);
}

static void say_firing(const sentence_writer *line, const char *verb, const char *preposition)
{
    say_stack(line, "", line->event->stack, verb);
    say_weapon(line, "", "");
    say_stack(line, preposition, line->event->target, "");
}

static void describe_volley(const sentence_writer *line)
{
    const fray_family family = weapon_of(line)->family;
    if (line->event->cause == FRAY_CAUSE_REACTION)
        say_firing(line, " reacts with ", " at ");
    else if (line->event->cause == FRAY_CAUSE_BOMBARDMENT)
        say_firing(line, " bombards with ", " at ");
    else if (family == FRAY_FAMILY_BOMB || family == FRAY_FAMILY_BIOWEAPON)
        say_firing(line, " drops ", " on ");
    else
        say_firing(line, " fires ", " at ");
    say_volley(line);
}

static void describe_launch(const sentence_writer *line)
{
    say_stack(line, "", line->event->stack, " launches ");
    say_count(line, "", line->event->missiles, " x ");
    say_weapon(line, "", "");
    say_stack(line, " at ", line->event->target, "");
}

static void say_salvo(const sentence_writer *line)
{
    say_weapon(line, "The ", " salvo");
    say_stack(line, " from ", line->event->stack, " ");
}

static void describe_strike(const sentence_writer *line)
{
    say_salvo(line);
    say_stack(line, "reaches ", line->event->target, "");
    say_volley(line);
}

static void describe_salvo_lost(const sentence_writer *line)
{
    static const char *const fates[] = {
        [FRAY_CAUSE_OUT_OF_FUEL] = "runs out of fuel",
        [FRAY_CAUSE_DECAYED] = "fades away",
        [FRAY_CAUSE_ASTEROIDS] = "is lost among the asteroids",
        [FRAY_CAUSE_TARGET_GONE] = "has lost its target",
        [FRAY_CAUSE_LAUNCHER_GONE] = "is lost with its launcher",
    };
    const char *fate = NAME_IN(fates, line->event->cause);
    say_salvo(line);
    say(line, fate ? fate : "is called off");
}

static void describe_device(const sentence_writer *line)
{
    say_firing(line, " uses ", " on ");
    if (line->event->evasion != FRAY_NOT_EVADED)
        say(line, ", to no effect");
}

static void describe_harm(const sentence_writer *line)
{
    const fray_event *event = line->event;
    say_weapon(line, "", "");
    say_stack(line, " hits ", event->target, "");
    begin_result(line);
    say_losses(line);
    if (fray_device_traits_of(weapon_of(line)->device)->strips_hulls && event->volley.damage > 0 &&
        event->after.count > 0)
        say_amount(line, ", every hull down to ", event->after.max_hull, "");
}

static void describe_impair(const sentence_writer *line)
{
    const fray_levels *loss = &line->event->loss;
    const struct {
        int32_t levels;
        const char *name;
    } losses[] = {
        {loss->attack, "attack"},
        {loss->combat_speed, "speed"},
        {loss->beam_defense, "beam defense"},
        {loss->missile_defense, "missile defense"},
        {loss->initiative, "initiative"},
    };
    say_stack(line, "", line->event->target, "");
    bool any = false;
    for (size_t index = 0; index < COUNT_OF(losses); index++) {
        if (losses[index].levels > 0) {
            say_count(line, any ? ", " : " loses ", losses[index].levels, " ");
            say(line, losses[index].name);
            any = true;
        }
    }
    if (!any)
        say(line, " has nothing more to lose");
}

static void describe_retreat(const sentence_writer *line)
{
    const fray_event *event = line->event;
    say_stack(line, "", event->stack,
              event->cause == FRAY_CAUSE_EXPELLED ? " is expelled"
              : event->cause == FRAY_CAUSE_STASIS ? " drifts out of the battle in stasis"
                                                  : " retreats");
    say_counted_noun(line, " with ", event->ships, "ship");
}

static void describe_end(const sentence_writer *line)
{
    if (line->event->ended == FRAY_ENDED_TURN_LIMIT) {
        say(line, "Time is up: the defender holds the system");
    } else if (line->event->winner == FRAY_DRAW) {
        say(line, "The battle ends in a draw");
    } else {
        say(line, "The ");
        say(line, fray_winner_name(line->event->winner));
        say(line, " wins");
    }
}

static void describe(const sentence_writer *line)
{
    const fray_event *event = line->event;
    switch (event->type) {
    case FRAY_EVENT_TURN:
    case FRAY_EVENT_STEP:
    case FRAY_EVENT_FLIGHT:
        break;
    case FRAY_EVENT_ROUND:
        say_count(line, "Round ", event->round, "");
        break;
    case FRAY_EVENT_TELEPORT:
        say_stack(line, "", event->stack, " teleports");
        break;
    case FRAY_EVENT_PUSH:
        say_stack(line, "", event->stack, " pushes ");
        say_stack(line, "", event->target, " back");
        break;
    case FRAY_EVENT_VOLLEY:
        describe_volley(line);
        break;
    case FRAY_EVENT_LAUNCH:
        describe_launch(line);
        break;
    case FRAY_EVENT_STRIKE:
        describe_strike(line);
        break;
    case FRAY_EVENT_SALVO_LOST:
        describe_salvo_lost(line);
        break;
    case FRAY_EVENT_DEVICE:
        describe_device(line);
        break;
    case FRAY_EVENT_HARM:
        describe_harm(line);
        break;
    case FRAY_EVENT_IMPAIR:
        describe_impair(line);
        break;
    case FRAY_EVENT_FREEZE:
        say_stack(line, "", event->target, " is held in stasis");
        break;
    case FRAY_EVENT_THAW:
        say_stack(line, "", event->stack, " comes out of stasis");
        break;
    case FRAY_EVENT_CLOAK:
        say_stack(line, "", event->stack, " cloaks");
        break;
    case FRAY_EVENT_UNCLOAK:
        say_stack(line, "", event->stack, " uncloaks");
        break;
    case FRAY_EVENT_REPAIR:
        say_stack(line, "", event->stack, " repairs ");
        say_amount(line, "", event->repaired, " damage");
        break;
    case FRAY_EVENT_DESTROYED:
        say_stack(line, "", event->stack, " is destroyed");
        break;
    case FRAY_EVENT_RETREATING:
        say_stack(line, "", event->stack, " turns to retreat, and will leave next round");
        break;
    case FRAY_EVENT_RETREAT:
        describe_retreat(line);
        break;
    case FRAY_EVENT_ASTEROID_GONE:
        say(line, "An asteroid drifts away");
        break;
    case FRAY_EVENT_END:
        describe_end(line);
        break;
    case FRAY_EVENT_RETURN:
        say_stack(line, "", event->stack, " calls off its retreat");
        break;
    }
}

static void find_subject(fray_sentence *sentence)
{
    const fray_span *spans = sentence->spans;
    if (sentence->span_count == 0 || spans[0].type != FRAY_SPAN_STACK)
        return;
    const fray_span *last = &spans[spans[1].type == FRAY_SPAN_SIDE ? 1 : 0];
    sentence->subject = spans[0].stack;
    sentence->predicate = last->start + last->length + (int32_t)strlen(" ");
}

bool fray_event_sentence(const fray_event *event, const fray_view *view, fray_sentence *sentence)
{
    *sentence = (fray_sentence){.subject = FRAY_NO_STACK};
    if (!event_fits_view(event, view))
        return false;
    describe(&(sentence_writer){sentence, event, view});
    find_subject(sentence);
    if (sentence->result == 0)
        sentence->result = length_of(sentence);
    return sentence->span_count > 0;
}

bool fray_event_describe(const fray_event *event, const fray_view *view, char *text, size_t size)
{
    if (size == 0)
        return false;
    fray_sentence sentence;
    fray_event_sentence(event, view, &sentence);
    fray_text_copy(text, size, sentence.text);
    return text[0] != '\0';
}
