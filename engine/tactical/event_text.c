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
static void add_span(const sentence_writer *out, fray_span_type type, fray_stack_id id,
                     const char *text)
{
    fray_sentence *sentence = out->sentence;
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

static void say(const sentence_writer *out, const char *words)
{
    add_span(out, FRAY_SPAN_WORDS, FRAY_NO_STACK, words);
}

static void say_count(const sentence_writer *out, const char *before, int64_t count,
                      const char *after)
{
    char digits[sizeof "-9223372036854775808"];
    snprintf(digits, sizeof digits, "%" PRId64, count);
    say(out, before);
    add_span(out, FRAY_SPAN_NUMBER, FRAY_NO_STACK, digits);
    say(out, after);
}

/* As in "1 shot" and "2 shots". */
static void say_counted_noun(const sentence_writer *out, const char *before, int64_t count,
                             const char *noun)
{
    say_count(out, before, count, " ");
    say(out, noun);
    say(out, fray_plural(count));
}

/* Writes an amount with at most two decimals, and none that are zero. */
static void say_amount(const sentence_writer *out, const char *before, double amount,
                       const char *after)
{
    const int64_t hundredths = nearest_whole(amount * 100);
    char decimals[sizeof ".-99"] = "";
    if (hundredths % 10 != 0)
        snprintf(decimals, sizeof decimals, ".%02d", (int)(hundredths % 100));
    else if (hundredths % 100 != 0)
        snprintf(decimals, sizeof decimals, ".%d", (int)(hundredths % 100 / 10));
    say_count(out, before, hundredths / 100, "");
    add_span(out, FRAY_SPAN_NUMBER, FRAY_NO_STACK, decimals);
    say(out, after);
}

/* A stack's side follows its name if the other side uses the name too. */
static void say_stack(const sentence_writer *out, const char *before, fray_stack_id id,
                      const char *after)
{
    const fray_stack_view *named = &out->view->stacks[id];
    bool shared = false;
    for (fray_stack_id other = 0; other < out->view->stack_count; other++)
        shared |= out->view->stacks[other].side != named->side &&
                  strcmp(out->view->stacks[other].name, named->name) == 0;
    say(out, before);
    add_span(out, FRAY_SPAN_STACK, id, named->name);
    if (shared) {
        char side[sizeof " (attacker)"];
        snprintf(side, sizeof side, " (%s)", fray_side_name(named->side));
        add_span(out, FRAY_SPAN_SIDE, id, side);
    }
    say(out, after);
}

static const fray_part *weapon_of(const sentence_writer *out)
{
    return out->view->stacks[out->event->stack].banks[out->event->bank].weapon;
}

static void say_weapon(const sentence_writer *out, const char *before, const char *after)
{
    say(out, before);
    add_span(out, FRAY_SPAN_WEAPON, out->event->stack, weapon_of(out)->name);
    say(out, after);
}

static void begin_result(const sentence_writer *out)
{
    say(out, ": ");
    out->sentence->result = length_of(out->sentence);
}

static void say_losses(const sentence_writer *out)
{
    const fray_volley *volley = &out->event->volley;
    const bool colony = out->view->stacks[out->event->target].is_colony;
    const bool people_hurt = volley->population > 0;
    if (volley->damage > 0)
        say_amount(out, "", volley->damage, " damage");
    else if (!people_hurt)
        say(out, "no damage");
    if (volley->kills > 0 && colony) {
        say_counted_noun(out, ", ", volley->kills, "base");
        say(out, " destroyed");
    } else if (volley->kills > 0) {
        say_count(out, ", ", volley->kills, " destroyed");
    }
    if (people_hurt)
        say_amount(out, volley->damage > 0 ? ", " : "", volley->population, " population");
    if (volley->factories > 0)
        say_amount(out, " and ", volley->factories, " factories");
    if (people_hurt)
        say(out, " lost");
}

static void say_volley(const sentence_writer *out)
{
    const fray_volley *volley = &out->event->volley;
    begin_result(out);
    say_counted_noun(out, "", volley->shots, "shot");
    say(out, ", ");
    if (out->event->evasion != FRAY_NOT_EVADED) {
        say(out, "all ");
        say(out, fray_evasion_name(out->event->evasion));
        return;
    }
    if (volley->hits == 0) {
        say(out, volley->shots == 1 ? "missed" : "all missed");
        return;
    }
    say_count(out, "", volley->hits, " hit, ");
    if (volley->absorbed > 0)
        say_amount(out,
                   weapon_of(out)->family == FRAY_FAMILY_BIOWEAPON ? "the antidote saved "
                                                                   : "shields took ",
                   volley->absorbed, ", ");
    say_losses(out);
}

static void say_firing(const sentence_writer *out, const char *verb, const char *preposition)
{
    say_stack(out, "", out->event->stack, verb);
    say_weapon(out, "", "");
    say_stack(out, preposition, out->event->target, "");
}

static void describe_volley(const sentence_writer *out)
{
    const fray_family family = weapon_of(out)->family;
    if (out->event->cause == FRAY_CAUSE_REACTION)
        say_firing(out, " reacts with ", " at ");
    else if (out->event->cause == FRAY_CAUSE_BOMBARDMENT)
        say_firing(out, " bombards with ", " at ");
    else if (family == FRAY_FAMILY_BOMB || family == FRAY_FAMILY_BIOWEAPON)
        say_firing(out, " drops ", " on ");
    else
        say_firing(out, " fires ", " at ");
    say_volley(out);
}

static void describe_launch(const sentence_writer *out)
{
    say_stack(out, "", out->event->stack, " launches ");
    say_count(out, "", out->event->missiles, " x ");
    say_weapon(out, "", "");
    say_stack(out, " at ", out->event->target, "");
}

static void say_salvo(const sentence_writer *out)
{
    say_weapon(out, "The ", " salvo");
    say_stack(out, " from ", out->event->stack, " ");
}

static void describe_strike(const sentence_writer *out)
{
    say_salvo(out);
    say_stack(out, "reaches ", out->event->target, "");
    say_volley(out);
}

static void describe_salvo_lost(const sentence_writer *out)
{
    static const char *const fates[] = {
        [FRAY_CAUSE_OUT_OF_FUEL] = "runs out of fuel",
        [FRAY_CAUSE_DECAYED] = "fades away",
        [FRAY_CAUSE_ASTEROIDS] = "is lost among the asteroids",
        [FRAY_CAUSE_TARGET_GONE] = "has lost its target",
        [FRAY_CAUSE_LAUNCHER_GONE] = "is lost with its launcher",
    };
    const char *fate = NAME_IN(fates, out->event->cause);
    say_salvo(out);
    say(out, fate ? fate : "is called off");
}

static void describe_device(const sentence_writer *out)
{
    say_firing(out, " uses ", " on ");
    if (out->event->evasion != FRAY_NOT_EVADED)
        say(out, ", to no effect");
}

static void describe_harm(const sentence_writer *out)
{
    const fray_event *event = out->event;
    say_weapon(out, "", "");
    say_stack(out, " hits ", event->target, "");
    begin_result(out);
    say_losses(out);
    if (fray_device_traits_of(weapon_of(out)->device)->strips_hulls && event->volley.damage > 0 &&
        event->after.count > 0)
        say_amount(out, ", every hull down to ", event->after.max_hull, "");
}

static void describe_impair(const sentence_writer *out)
{
    const fray_levels *loss = &out->event->loss;
    const struct {
        int32_t levels;
        const char *name;
    } losses[] = {
        {loss->attack, "attack"},
        {loss->combat_speed, "speed"},
        {loss->beam_defense, "beam defense"},
        {loss->missile_defense, "missile defense"},
        {loss->initiative, "initiative"},
        {out->event->repair_lost, "points of repair"},
    };
    say_stack(out, "", out->event->target, "");
    bool any = false;
    for (size_t index = 0; index < COUNT_OF(losses); index++) {
        if (losses[index].levels > 0) {
            say_count(out, any ? ", " : " loses ", losses[index].levels, " ");
            say(out, losses[index].name);
            any = true;
        }
    }
    if (!any)
        say(out, " has nothing more to lose");
}

static void describe_retreat(const sentence_writer *out)
{
    const fray_event *event = out->event;
    say_stack(out, "", event->stack,
              event->cause == FRAY_CAUSE_EXPELLED  ? " is expelled"
              : event->cause == FRAY_CAUSE_ESCAPED ? " escapes"
              : event->cause == FRAY_CAUSE_STASIS  ? " drifts out of the battle in stasis"
                                                   : " retreats");
    say_counted_noun(out, " with ", event->ships, "ship");
}

static void describe_end(const sentence_writer *out)
{
    if (out->event->ended == FRAY_ENDED_TURN_LIMIT) {
        say(out, "Time is up: the defender holds the system");
    } else if (out->event->winner == FRAY_DRAW) {
        say(out, "The battle ends in a draw");
    } else {
        say(out, "The ");
        say(out, fray_winner_name(out->event->winner));
        say(out, " wins");
    }
    if (out->event->ended == FRAY_ENDED_FORFEIT)
        say(out, " by forfeit");
    if (out->event->ended == FRAY_ENDED_OBJECTIVE)
        say(out, out->event->winner == victory_of(out->view->objective.side)
                     ? ": the objective is met"
                     : ": the objective can no longer be met");
}

static void describe(const sentence_writer *out)
{
    const fray_event *event = out->event;
    switch (event->type) {
    case FRAY_EVENT_TURN:
    case FRAY_EVENT_STEP:
    case FRAY_EVENT_FLIGHT:
        break;
    case FRAY_EVENT_ROUND:
        say_count(out, "Round ", event->round, "");
        break;
    case FRAY_EVENT_TELEPORT:
        say_stack(out, "", event->stack, " teleports");
        break;
    case FRAY_EVENT_PUSH:
        say_stack(out, "", event->stack, " pushes ");
        say_stack(out, "", event->target, " back");
        break;
    case FRAY_EVENT_VOLLEY:
        describe_volley(out);
        break;
    case FRAY_EVENT_LAUNCH:
        describe_launch(out);
        break;
    case FRAY_EVENT_STRIKE:
        describe_strike(out);
        break;
    case FRAY_EVENT_SALVO_LOST:
        describe_salvo_lost(out);
        break;
    case FRAY_EVENT_DEVICE:
        describe_device(out);
        break;
    case FRAY_EVENT_HARM:
        describe_harm(out);
        break;
    case FRAY_EVENT_IMPAIR:
        describe_impair(out);
        break;
    case FRAY_EVENT_FREEZE:
        say_stack(out, "", event->target, " is held in stasis");
        break;
    case FRAY_EVENT_THAW:
        say_stack(out, "", event->stack, " comes out of stasis");
        break;
    case FRAY_EVENT_CLOAK:
        say_stack(out, "", event->stack, " cloaks");
        break;
    case FRAY_EVENT_UNCLOAK:
        say_stack(out, "", event->stack, " uncloaks");
        break;
    case FRAY_EVENT_REPAIR:
        say_stack(out, "", event->stack, " repairs ");
        say_amount(out, "", event->repaired, " damage");
        break;
    case FRAY_EVENT_DESTROYED:
        say_stack(out, "", event->stack, " is destroyed");
        break;
    case FRAY_EVENT_RETREATING:
        say_stack(out, "", event->stack, " turns to retreat, and will leave next round");
        break;
    case FRAY_EVENT_RETREAT:
        describe_retreat(out);
        break;
    case FRAY_EVENT_ASTEROID_GONE:
        say(out, "An asteroid drifts away");
        break;
    case FRAY_EVENT_END:
        describe_end(out);
        break;
    case FRAY_EVENT_RETURN:
        say_stack(out, "", event->stack, " calls off its retreat");
        break;
    case FRAY_EVENT_ARRIVE:
        say_stack(out, "", event->stack, " arrives");
        say_counted_noun(out, " with ", event->after.count, "ship");
        break;
    case FRAY_EVENT_SPLIT:
        say_stack(out, "", event->stack, " splits: ");
        say_stack(out, "it and ", event->target, "");
        say_amount(out, " have ", event->after.hull, " hit points each");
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
