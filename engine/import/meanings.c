#include "import/meanings.h"

#include "core/text.h"

#include <string.h>
#include <strings.h>

static const struct {
    meaning_kind kind;
    int32_t index;
    const char *names; /* with a comma after each */
} vocabulary[] = {
    {MEANS_HEADING, HEADING_ATTACKER, "attacker,attackers,attacking fleet,"},
    {MEANS_HEADING, HEADING_DEFENDER, "defender,defenders,defending fleet,"},
    {MEANS_HEADING, HEADING_COLUMN, "amount,count,name,number,quantity,ship,total,type,unit,"},
    {MEANS_HEADING, HEADING_FLEET, "fleet,fleets,ships,units,combat ships,civil ships,"},
    {MEANS_HEADING, HEADING_PLANET, "resources,defense,defenses,defences,espionage report,"},
    {MEANS_HEADING, HEADING_BUILDINGS, "building,buildings,facilities,"},
    {MEANS_HEADING, HEADING_RESEARCH, "research,researches,"},
    {MEANS_HEADING, HEADING_SPOILS, "debris,debris field,wreck field,loot,plunder,"},
    {MEANS_LEVEL, 0, "weapons technology,weapon technology,weapons tech,weapons,weapon,W,"},
    {MEANS_LEVEL, 1,
     "shielding technology,shield technology,shielding tech,shield tech,shielding,shields,shield,"
     "S,"},
    {MEANS_LEVEL, 2, "armor technology,armor tech,armor,A,"},
    {MEANS_ALL_LEVELS, 0, "tech,techs,technology,technologies,combat tech,combat techs,wsa,"},
    {MEANS_RESOURCE, 0, "metal,met,"},
    {MEANS_RESOURCE, 1, "crystal,crys,"},
    {MEANS_RESOURCE, 2, "deuterium,deut,"},
    {MEANS_UNUSED, 0,
     "energy,dark matter,food,population,chance of counter-espionage,"
     "anti-ballistic missile,anti-ballistic missiles,abm,abms,"
     "interplanetary missile,interplanetary missiles,ipm,ipms,"
     "metal mine,crystal mine,deuterium synthesizer,solar plant,fusion reactor,metal storage,"
     "crystal storage,deuterium tank,robotics factory,nanite factory,shipyard,research lab,"
     "terraformer,alliance depot,missile silo,space dock,lunar base,sensor phalanx,jump gate,"
     "espionage technology,computer technology,energy technology,hyperspace technology,"
     "laser technology,ion technology,plasma technology,graviton technology,combustion drive,"
     "impulse drive,hyperspace drive,intergalactic research network,astrophysics,"},
};

static bool is_listed(const name_key *wanted, const char *names)
{
    for (const char *end; (end = strchr(names, ',')); names = end + 1) {
        /* Making a key is slow, and most names differ in their first letter. */
        if (strncasecmp(names, wanted->text, 1) != 0)
            continue;
        char name[FRAY_NAME_SIZE];
        fray_text_copy(name, (size_t)(end - names) + 1, names);
        if (name_key_matches(wanted, name))
            return true;
    }
    return false;
}

static meaning meaning_in_vocabulary(const char *name)
{
    /* A level's initial is a capital, which a stray letter seldom is. */
    if (name[0] >= 'a' && name[0] <= 'z' && !name[1])
        return (meaning){.kind = MEANS_NOTHING};
    name_key wanted;
    name_key_of(name, &wanted);
    for (size_t row = 0; row < COUNT_OF(vocabulary); row++)
        if (is_listed(&wanted, vocabulary[row].names))
            return (meaning){.kind = vocabulary[row].kind, .index = vocabulary[row].index};
    return (meaning){.kind = MEANS_NOTHING};
}

meaning meaning_of(const fray_armada *armada, const char *name)
{
    const named_types unit = armada_types_named(armada, name);
    return unit.type >= 0 ? (meaning){.kind = MEANS_UNIT, .unit = unit}
                          : meaning_in_vocabulary(name);
}

bool is_short_for_research(const char *name)
{
    char research[2 * FRAY_NAME_SIZE] = "";
    text_append(research, sizeof research, "%s technology", name);
    return meaning_in_vocabulary(research).kind == MEANS_UNUSED;
}
