/* Events as sentences for a log. */
#include "core/text.h"

#include <starfray/events.h>

#include <inttypes.h>
#include <string.h>

typedef struct sentence {
    char *text;
    size_t size;
    const fray_event *event;
    const fray_view *view;
} sentence;

#define SAY(to, ...) text_append((to)->text, (to)->size, __VA_ARGS__)

/* With at most two decimals, and none that are zero. */
static void say_amount(const sentence *line, const char *before, double amount, const char *after)
{
    const int64_t hundredths = nearest_whole(amount * 100);
    SAY(line, "%s%" PRId64, before, hundredths / 100);
    if (hundredths % 10 != 0)
        SAY(line, ".%02d", (int)(hundredths % 100));
    else if (hundredths % 100 != 0)
        SAY(line, ".%d", (int)(hundredths % 100 / 10));
    SAY(line, "%s", after);
}

/* In a mirror match a name alone would not tell the stacks apart. */
static void say_stack(const sentence *line, const char *before, fray_stack_id id, const char *after)
{
    const fray_stack_view *named = &line->view->stacks[id];
    bool shared = false;
    for (fray_stack_id other = 0; other < line->view->stack_count; other++)
        shared |= line->view->stacks[other].side != named->side &&
                  strcmp(line->view->stacks[other].name, named->name) == 0;
    SAY(line, "%s%s", before, named->name);
    if (shared)
        SAY(line, " (%s)", fray_side_name(named->side));
    SAY(line, "%s", after);
}

static const fray_part *weapon_of(const sentence *line)
{
    return line->view->stacks[line->event->stack].banks[line->event->bank].weapon;
}

static void say_losses(const sentence *line)
{
    const fray_volley *volley = &line->event->volley;
    const bool colony = line->view->stacks[line->event->target].is_colony;
    const bool people_hurt = volley->population > 0;
    if (volley->damage > 0)
        say_amount(line, "", volley->damage, " damage");
    else if (!people_hurt)
        SAY(line, "no damage");
    if (volley->kills > 0 && colony)
        SAY(line, ", %d base%s destroyed", volley->kills, fray_plural(volley->kills));
    else if (volley->kills > 0)
        SAY(line, ", %d destroyed", volley->kills);
    if (people_hurt)
        say_amount(line, volley->damage > 0 ? ", " : "", volley->population, " population");
    if (volley->factories > 0)
        say_amount(line, " and ", volley->factories, " factories");
    if (people_hurt)
        SAY(line, " lost");
}

static void say_volley(const sentence *line)
{
    const fray_volley *volley = &line->event->volley;
    SAY(line, "%" PRId64 " shot%s, ", volley->shots, fray_plural(volley->shots));
    if (line->event->evasion != FRAY_NOT_EVADED) {
        SAY(line, "all %s", fray_evasion_name(line->event->evasion));
        return;
    }
    if (volley->hits == 0) {
        SAY(line, "%s", volley->shots == 1 ? "missed" : "all missed");
        return;
    }
    SAY(line, "%" PRId64 " hit, ", volley->hits);
    if (volley->absorbed > 0)
        say_amount(line,
                   weapon_of(line)->family == FRAY_FAMILY_BIOWEAPON ? "the antidote saved "
                                                                    : "shields took ",
                   volley->absorbed, ", ");
    say_losses(line);
}

static void say_firing(const sentence *line, const char *verb, const char *preposition)
{
    say_stack(line, "", line->event->stack, verb);
    SAY(line, "%s", weapon_of(line)->name);
    say_stack(line, preposition, line->event->target, "");
}

static void describe_volley(const sentence *line)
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
    SAY(line, ": ");
    say_volley(line);
}

static void describe_launch(const sentence *line)
{
    say_stack(line, "", line->event->stack, " launches ");
    SAY(line, "%d x %s", line->event->missiles, weapon_of(line)->name);
    say_stack(line, " at ", line->event->target, "");
}

static void say_salvo(const sentence *line)
{
    SAY(line, "The %s salvo", weapon_of(line)->name);
    say_stack(line, " from ", line->event->stack, " ");
}

static void describe_strike(const sentence *line)
{
    say_salvo(line);
    say_stack(line, "reaches ", line->event->target, ": ");
    say_volley(line);
}

static void describe_salvo_lost(const sentence *line)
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
    SAY(line, "%s", fate ? fate : "is called off");
}

static void describe_device(const sentence *line)
{
    say_firing(line, " uses ", " on ");
    if (line->event->evasion != FRAY_NOT_EVADED)
        SAY(line, ", to no effect");
}

static void describe_harm(const sentence *line)
{
    const fray_event *event = line->event;
    SAY(line, "%s", weapon_of(line)->name);
    say_stack(line, " hits ", event->target, ": ");
    say_losses(line);
    if (weapon_of(line)->device != FRAY_DEVICE_BLACK_HOLE && event->volley.damage > 0 &&
        event->after.count > 0)
        say_amount(line, ", every hull down to ", event->after.max_hull, "");
}

static void describe_impair(const sentence *line)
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
            SAY(line, "%s%d %s", any ? ", " : " loses ", losses[index].levels, losses[index].name);
            any = true;
        }
    }
    if (!any)
        SAY(line, " has nothing more to lose");
}

static void describe_retreat(const sentence *line)
{
    const fray_event *event = line->event;
    say_stack(line, "", event->stack,
              event->cause == FRAY_CAUSE_EXPELLED ? " is expelled"
              : event->cause == FRAY_CAUSE_STASIS ? " drifts out of the battle in stasis"
                                                  : " retreats");
    SAY(line, " with %d ship%s", event->ships, fray_plural(event->ships));
}

static void describe_end(const sentence *line)
{
    if (line->event->ended == FRAY_ENDED_TURN_LIMIT)
        SAY(line, "Time is up: the defender holds the system");
    else if (line->event->winner == FRAY_DRAW)
        SAY(line, "The battle ends in a draw");
    else
        SAY(line, "The %s wins", fray_winner_name(line->event->winner));
}

static void describe(const sentence *line)
{
    const fray_event *event = line->event;
    switch (event->type) {
    case FRAY_EVENT_TURN:
    case FRAY_EVENT_STEP:
    case FRAY_EVENT_FLIGHT:
        break;
    case FRAY_EVENT_ROUND:
        SAY(line, "Round %d", event->round);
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
        SAY(line, "An asteroid drifts away");
        break;
    case FRAY_EVENT_END:
        describe_end(line);
        break;
    case FRAY_EVENT_RETURN:
        say_stack(line, "", event->stack, " calls off its retreat");
        break;
    }
}

static bool is_below(int32_t index, int32_t count)
{
    return index >= 0 && index < count;
}

#define EVENT_BIT(type) (UINT32_C(1) << FRAY_EVENT_##type)

/* Whether all that the sentence would name exists. */
static bool belongs_to(const fray_event *event, const fray_view *view)
{
    const uint32_t of_nobody = EVENT_BIT(ROUND) | EVENT_BIT(ASTEROID_GONE) | EVENT_BIT(END);
    const uint32_t of_a_bank = EVENT_BIT(VOLLEY) | EVENT_BIT(LAUNCH) | EVENT_BIT(STRIKE) |
                               EVENT_BIT(SALVO_LOST) | EVENT_BIT(DEVICE) | EVENT_BIT(HARM) |
                               EVENT_BIT(IMPAIR) | EVENT_BIT(FREEZE);
    if (!fray_event_type_name(event->type) || !fray_evasion_name(event->evasion) ||
        !fray_winner_name(event->winner) || view->stack_count > FRAY_MAX_STACKS)
        return false;
    const uint32_t type = UINT32_C(1) << event->type;
    if (type & of_nobody)
        return true;
    if (!is_below(event->stack, view->stack_count))
        return false;
    if ((type & of_a_bank) && !is_below(event->bank, view->stacks[event->stack].bank_count))
        return false;
    return !(type & (of_a_bank | EVENT_BIT(PUSH))) || is_below(event->target, view->stack_count);
}

bool fray_event_describe(const fray_event *event, const fray_view *view, char *text, size_t size)
{
    if (size == 0)
        return false;
    text[0] = '\0';
    if (belongs_to(event, view))
        describe(&(sentence){text, size, event, view});
    return text[0] != '\0';
}
