#include "lab/counter_why.h"

#include "core/stopping.h"
#include "core/text.h"
#include "lab/options.h"
#include "scenario/trial_battles.h"
#include "tactical/state.h"

enum { BATTLES = 20 };

/* A smaller share of the enemy's fire explains nothing. */
#define WORTH_TELLING 0.1

/* What becomes of the enemy's fire, counted in the damage that it would do at full strength. */
typedef enum fate { LANDED, MISSED, SHIELDED, EVADED, OUTRUN, OVERKILL, FATE_COUNT } fate;

typedef struct tally {
    fray_side side;
    double damage[FRAY_MAX_STACKS][FRAY_MAX_BANKS]; /* by each of the side's banks */
    double fates[FATE_COUNT];
    int32_t first_blows; /* battles in which the side did the first damage */
    int32_t flights;     /* battles in which the enemy retreated and no damage was done */
    int32_t wins;
} tally;

static double mean_roll(const fray_part *weapon)
{
    return (weapon->min_damage + weapon->max_damage) / 2.0;
}

static void add_enemy_volley(tally *sums, const fray_event *event, double roll)
{
    const fray_volley *volley = &event->volley;
    const double hits = (double)volley->hits * roll;
    sums->fates[event->evasion == FRAY_NOT_EVADED ? MISSED : EVADED] +=
        (double)volley->shots * roll - hits;
    sums->fates[SHIELDED] += volley->absorbed;
    sums->fates[LANDED] += volley->damage;
    sums->fates[OVERKILL] +=
        volley->kills > 0 ? max_real(hits - volley->absorbed - volley->damage, 0) : 0;
}

static void add_events(tally *sums, const fray_battle *battle, const fray_events *events)
{
    bool any_damage = false;
    bool fled = false;
    for (const fray_event *event = events->items; event < events->items + events->count; event++) {
        fled |=
            event->type == FRAY_EVENT_RETREAT && spec_of(battle, event->stack)->side != sums->side;
        if (event->bank < 0 || event->cause == FRAY_CAUSE_BOMBARDMENT)
            continue;
        const bool ours = spec_of(battle, event->stack)->side == sums->side;
        const double roll = mean_roll(bank_of(battle, event->stack, event->bank)->part);
        sums->first_blows += ours && !any_damage && event->volley.damage > 0;
        any_damage |= event->volley.damage > 0;
        if (ours)
            sums->damage[event->stack][event->bank] += event->volley.damage;
        else if (event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_STRIKE)
            add_enemy_volley(sums, event, roll);
        else if (event->type == FRAY_EVENT_HARM)
            sums->fates[LANDED] += event->volley.damage;
        else if (event->type == FRAY_EVENT_SALVO_LOST)
            sums->fates[OUTRUN] += event->missiles * roll;
    }
    sums->flights += fled && !any_damage;
    sums->wins += battle->winner == victory_of(sums->side);
}

static int32_t percent(double part, double whole)
{
    return (int32_t)nearest_whole(100 * part / whole);
}

static void tell_attack(const tally *sums, const fray_setup *setup, char *text, size_t size)
{
    const stack_spec *best = NULL;
    const fray_part *weapon = NULL;
    double most = 0;
    double all = 0;
    for (fray_stack_id id = 0; id < setup->stack_count; id++) {
        const stack_spec *spec = &setup->specs[id];
        for (int32_t index = 0; index < spec->bank_count; index++) {
            double with_it = 0;
            for (int32_t other = 0; other < spec->bank_count; other++)
                with_it += spec->banks[other].part == spec->banks[index].part
                               ? sums->damage[id][other]
                               : 0;
            all += sums->damage[id][index];
            if (with_it > most) {
                most = with_it;
                best = spec;
                weapon = spec->banks[index].part;
            }
        }
    }
    if (best)
        text_append(text, size, "%s does %d%% of the damage with its %s", best->name,
                    percent(most, all), weapon->name);
    else
        text_append(text, size, "The fleet does no damage");
}

static void tell_defense(const tally *sums, char *text, size_t size)
{
    static const char *const phrases[FATE_COUNT] = {
        [MISSED] = "misses",
        [SHIELDED] = "is stopped by shields",
        [EVADED] = "is intercepted or displaced",
        [OUTRUN] = "is in salvos that never arrive",
        [OVERKILL] = "is wasted on ships that one hit destroys",
    };
    fate main = MISSED;
    double all = 0;
    for (fate each = LANDED; each < FATE_COUNT; each++) {
        all += sums->fates[each];
        if (each != LANDED && sums->fates[each] > sums->fates[main])
            main = each;
    }
    if (all == 0)
        text_append(text, size, ", and the enemy never fires");
    else if (sums->fates[main] >= WORTH_TELLING * all)
        text_append(text, size, ", and %d%% of the enemy's fire %s",
                    percent(sums->fates[main], all), phrases[main]);
}

static void tell(const tally *sums, const fray_setup *setup, char *text, size_t size)
{
    if (2 * sums->flights > BATTLES) {
        text_append(text, size, "The enemy retreats rather than fight it, in %d battles of %d.",
                    sums->flights, BATTLES);
        return;
    }
    if (2 * sums->wins < BATTLES)
        text_append(text, size, "It loses more often than it wins, but ");
    tell_attack(sums, setup, text, size);
    if (sums->first_blows >= BATTLES * 3 / 4)
        text_append(text, size, ", the fleet strikes first in %d battles of %d", sums->first_blows,
                    BATTLES);
    tell_defense(sums, text, size);
    text_append(text, size, ".");
}

fray_status explain_counter(fray_counter *counter, fray_error *error)
{
    fray_setup *setup = fray_setup_create(counter->scenario, NULL);
    if (setup)
        scale_down(setup);
    fray_battle *battle = setup ? fray_battle_create(setup, 0, NULL) : NULL;
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    fray_events events = {.incomplete = !battle || !commodore};
    tally sums = {.side = counter->side};
    for (int32_t index = 0; index < BATTLES && !events.incomplete; index++) {
        events.count = 0;
        fray_battle_reset(battle, seed_after(counter->odds.seed, index), &events);
        fray_battle_play(battle, commodore, commodore, &events);
        add_events(&sums, battle, &events);
    }
    const bool had_memory = !events.incomplete;
    if (had_memory && !fray_thread_is_stopped())
        tell(&sums, setup, counter->why, sizeof counter->why);
    fray_events_release(&events);
    fray_ai_destroy(commodore);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    return had_memory ? FRAY_OK : error_no_memory(error);
}
