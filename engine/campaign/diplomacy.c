#include "campaign/diplomacy.h"

#include "campaign/economy.h"
#include "campaign/star_map.h"

#include <inttypes.h>

/* Weariness is what the rival has lost, in percent of a patrol. Anger adds to what it will bear. */
enum { WEARINESS_FOR_PEACE = 300, WEARINESS_OF_A_COLONY = 60 };

/* The first is in anger, and the others in percent of the scale. */
enum { GRATITUDE_FOR_A_GIFT = 40, GIFT = 15, TRIBUTE = 50 };

void draw_rivals(fray_run *run)
{
    dice source = run_dice(run, DRAW_RACES, 1, 0);
    bool taken[MAX_RACES] = {false};
    taken[run->race] = true;
    run->rival_count = run->campaign->sector_count;
    for (int32_t index = 0; index < run->rival_count; index++) {
        int32_t race = run->race;
        while (taken[race])
            race = dice_below(&source, run->campaign->race_count);
        taken[race] = true;
        run->rivals[index].known = (fray_rival){race, .ally = FRAY_NOBODY, .enemy = FRAY_NOBODY};
    }
    /* One rival has an ally and an enemy, who are nothing to each other. */
    const int32_t count = run->rival_count;
    const int32_t middle = dice_below(&source, count);
    const int32_t step = dice_percent(&source, 50) ? 1 : count - 1;
    if (count >= 2) {
        run->rivals[middle].known.ally = (middle + step) % count;
        run->rivals[(middle + step) % count].known.ally = middle;
    }
    if (count >= 3) {
        run->rivals[middle].known.enemy = (middle + count - step) % count;
        run->rivals[(middle + count - step) % count].known.enemy = middle;
    }
}

void quote_leader(fray_run *run, int32_t index, const char *words)
{
    const char *leader = race_of_rival(run, index)->leader;
    if (words[0])
        add_news(run, index, "%s: \"%s\"", leader[0] ? leader : rival_name(run, index), words);
}

static void send_gift(fray_run *run, int32_t index)
{
    const int64_t gift = share_of_scale(run, GIFT);
    run->ledger.rewards += gift;
    run->rivals[index].known.anger += GRATITUDE_FOR_A_GIFT;
    add_news(run, index, "The %s thank you for fighting their enemy, and send %" PRId64 " BC.",
             rival_name(run, index), gift);
}

static bool is_in_play(const fray_run *run, int32_t index)
{
    return index != FRAY_NOBODY && !run->rivals[index].known.defeated;
}

/* `deed` ends the sentence "Angered by ...". */
static void change_anger(fray_run *run, int32_t index, int32_t change, const char *deed)
{
    if (!is_in_play(run, index))
        return;
    fray_rival *empire = &run->rivals[index].known;
    const int32_t before = empire->anger;
    if (before < MOST_ANGER)
        empire->anger = clamp_int(before + change, -MOST_ANGER, MOST_ANGER);
    if (empire->anger <= -GRATITUDE_FOR_A_GIFT)
        send_gift(run, index);
    if (empire->at_peace && empire->anger == MOST_ANGER) {
        empire->at_peace = false;
        add_news(run, index, "Angered by %s, the %s break the peace.", deed,
                 rival_name(run, index));
    } else if (!empire->at_peace && before < ANGER_FOR_AMBUSHES &&
               empire->anger >= ANGER_FOR_AMBUSHES) {
        add_news(run, index, "Angered by %s, the %s turn their patrols into ambushes.", deed,
                 rival_name(run, index));
        quote_leader(run, index, race_of_rival(run, index)->threat);
    }
}

static void hear_of_incident(fray_run *run, int32_t victim, fray_incident incident)
{
    const fray_rival *empire = &run->rivals[victim].known;
    switch (incident) {
    case FRAY_INCIDENT_BIOWEAPON:
        add_news(run, FRAY_NOBODY, "Word of your bioweapons spreads. Nobody will make peace now.");
        for (int32_t index = 0; index < run->rival_count; index++)
            change_anger(run, index, 2 * MOST_ANGER, "your bioweapons");
        break;
    case FRAY_INCIDENT_SKIRMISH:
        change_anger(run, victim, 4, "your attacks");
        break;
    case FRAY_INCIDENT_COLONY_ATTACKED:
        change_anger(run, victim, 15, "your attack on their colony");
        break;
    case FRAY_INCIDENT_COLONY_DESTROYED:
        change_anger(run, victim, 40, "the ruin of their colony");
        change_anger(run, empire->ally, 25, "the ruin of their ally's colony");
        break;
    case FRAY_INCIDENT_ATTACKED_ALLY:
        change_anger(run, empire->ally, 14, "your war on their ally");
        break;
    case FRAY_INCIDENT_ATTACKED_ENEMY:
        change_anger(run, empire->enemy, -14, "");
        break;
    }
}

/* Incidents are the attacker's doing, so a battle that the player defends only wearies. */
bool does_incident_matter(const fray_run *run, int32_t victim, fray_side side,
                          fray_incident incident)
{
    if (victim == FRAY_NOBODY || side != FRAY_ATTACKER)
        return false;
    const fray_rival *empire = &run->rivals[victim].known;
    if (incident == FRAY_INCIDENT_ATTACKED_ALLY)
        return is_in_play(run, empire->ally);
    return incident != FRAY_INCIDENT_ATTACKED_ENEMY || is_in_play(run, empire->enemy);
}

void hear_of_battle(fray_run *run, int32_t victim, const fray_outcome *outcome, fray_side side)
{
    if (victim == FRAY_NOBODY)
        return;
    for (int32_t index = 0; index < outcome->incident_count; index++)
        if (does_incident_matter(run, victim, side, outcome->incidents[index]))
            hear_of_incident(run, victim, outcome->incidents[index]);
    const double lost = outcome->sides[!side].cost_lost;
    const bool colony_fell =
        outcome->has_colony && side == FRAY_ATTACKER && outcome->winner == FRAY_ATTACKER_WINS;
    const int32_t strength = strength_at(run, &run->systems[run->at]);
    const int64_t patrol =
        max_long(share_of_scale(run, terms_of(run)->enemies) * strength / 100, 1);
    const int64_t added = (int64_t)lost * 100 / patrol + (colony_fell ? WEARINESS_OF_A_COLONY : 0);
    int32_t *weariness = &run->rivals[victim].known.weariness;
    *weariness =
        (int32_t)min_long(*weariness + added * players_race(run)->peace / 100, MOST_WEARINESS);
}

int32_t find_envoy(const fray_run *run)
{
    for (int32_t index = 0; index < run->rival_count; index++) {
        const fray_rival *empire = &run->rivals[index].known;
        if (!empire->at_peace && !empire->defeated && empire->anger < MOST_ANGER &&
            empire->weariness >= WEARINESS_FOR_PEACE + empire->anger)
            return index;
    }
    return FRAY_NOBODY;
}

int64_t tribute_offered(const fray_run *run)
{
    return share_of_scale(run, TRIBUTE);
}

void answer_envoy(fray_run *run, bool accepted)
{
    const int32_t index = find_envoy(run);
    fray_rival *empire = &run->rivals[index].known;
    empire->at_peace = accepted;
    empire->weariness = 0;
    add_news(run, index,
             accepted ? "You make peace with the %s. Their systems are open to you, and to trade."
                      : "You refuse the %s their peace.",
             rival_name(run, index));
    if (!accepted)
        change_anger(run, index, 25, "your refusal");
}
