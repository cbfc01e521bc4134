#include "shared/reference/rule_texts.h"

const ui_rule rule_texts[RULE_COUNT] = {
    [RULE_BOARD] =
        {"The board and stacks",
         "fit",
         {"The board is 10 squares by 8, and a diagonal step counts as one. The attacker starts on "
          "the left and the defender on the right.",
          "A stack is all of a side's ships of one design. It moves and fires as one, and only its "
          "top ship is ever damaged. A side has up to six stacks, and the defender may have a "
          "colony too.",
          "Asteroids block movement but not fire. In a nebula, ordinary shields do not work.",
          "These pages give the standard rules. A scenario or a pack may change some of them."}},
    [RULE_TURNS] = {"Rounds and turns",
                    "initiative",
                    {"Each stack has one turn a round. Cloaked stacks go first, then those with a "
                     "teleporter, then the rest, each group from the highest initiative down.",
                     "In its turn a stack moves up to its speed and fires each bank once, in any "
                     "order. It may move again after firing.",
                     "A bank is one slot of weapons, or a special that is fired. All its shots go "
                     "at one target, but each bank may have its own."}},
    [RULE_REACTION] =
        {"Reaction fire",
         "warning",
         {"After each step that a stack takes, every enemy with higher initiative fires at it with "
          "the beams that are in range.",
          "Only a bank that has not fired since its stack's last turn began can react, so a cheap "
          "stack can draw the fire for the rest.",
          "Cloaked stacks neither give nor draw reaction fire, and a teleport is not a step."}},
    [RULE_HITS] = {"Hitting",
                   "attack",
                   {"A shot hits half the time. Each level of attack above the target's defense "
                    "adds 10%, and each below takes 10% off, within 5% and 100%.",
                    "Beams meet beam defense, and lose a level for each square beyond the first. "
                    "Missiles and torpedoes meet missile defense, at any distance.",
                    "Computers raise attack. Small hulls and maneuverability raise both defenses, "
                    "and jammers raise missile defense."}},
    [RULE_DAMAGE] =
        {"Damage and shields",
         "shield",
         {"Each hit rolls its damage, and the target's shield is taken off that roll. So a shield "
          "stops many light guns, and barely slows one heavy gun. Piercing beams halve it.",
          "A shot kills at most one ship, and the rest of its damage is wasted. Only a streaming "
          "beam spills onto the next ship, less the shield again."}},
    [RULE_SALVOS] =
        {"Missiles and torpedoes",
         "missile",
         {"A rack launches a salvo that chases one target. It flies only in the target's turns, at "
          "most its speed in each. Its range is its fuel, so a fast stack can outrun it.",
          "A rack holds 2 or 5 firings. Torpedoes never run out, but fire every other turn.",
          "A salvo vanishes when its target dies, leaves or is frozen, and when its launcher "
          "retreats. A missile shield or a displacement device has one chance to cancel it "
          "whole."}},
    [RULE_SPECIALS] =
        {"Specials",
         "special",
         {"A ship has room for up to three specials. Some always work, such as a scanner or a "
          "repair system. Others are fired once a turn, like a bank of weapons.",
          "A cloak adds 5 to both defenses until the stack fires. A teleporter gives one free jump "
          "a turn. A repulsor keeps enemies out of the eight squares around it.",
          "A stack in a stasis field can neither act nor be harmed. A pulsar hits every adjacent "
          "stack of ships, friends too."}},
    [RULE_COLONIES] =
        {"Colonies",
         "population",
         {"A colony is a stack whose ships are its missile bases. Each base launches three "
          "missiles a turn, at any square.",
          "Its shield is the planetary shield plus a deflector. The deflector and all its defenses "
          "go with the last base. Beams and torpedoes strike it at half strength.",
          "Damage also kills people and wrecks factories, twice as fast once no base stands. At "
          "population 0 the colony is destroyed."}},
    [RULE_BOMBS] = {"Bombs and bombardment",
                    "bomb",
                    {"Bombs and bioweapons work on colonies only. A bank of bombs has 10 firings, "
                     "and one of bioweapons has 5.",
                     "A bioweapon ignores shields. Each hit kills as much population as it rolls, "
                     "less the colony's antidote.",
                     "An attacker that wins may bombard the colony with no return fire, and "
                     "chooses how much population to leave."}},
    [RULE_ENDING] =
        {"Retreat and victory",
         "retreat",
         {"A stack may retreat at any point of its turn, unless the scenario forbids it. The "
          "winner's retreats are called off.",
          "The battle ends when nobody is left who can fight, and no salvo is in flight. The side "
          "with ships on the board wins. If neither has any, a colony's owner wins. Anything else "
          "is a draw.",
          "At the round limit, usually 100, the attacker is expelled and the defender wins."}},
    [RULE_OBJECTIVES] =
        {"Objectives and arrivals",
         "target",
         {"A scenario may give one side an objective: to destroy a stack, to survive until a round "
          "ends, or to escape by the enemy's edge of the board.",
          "That side wins as soon as the objective is met, and loses as soon as it no longer can "
          "be.",
          "A stack may arrive in a later round. Its side is not beaten while it has one to come."}},
    [RULE_DESIGN] = {"Designing ships",
                     "hull",
                     {"A hull has a fixed space. Each part takes some, and so do the engines that "
                      "give it power. A ship has up to four banks of weapons.",
                      "Parts grow smaller and cheaper as your tech in their field rises above "
                      "their own level. The shipyard shows what they take at your tech.",
                      "Large hulls hold more and take more damage. Small ones are harder to hit, "
                      "and waste the damage of heavy guns."}},
    [RULE_MEDALS] =
        {"Opponents and medals",
         "players",
         {"The computer plays by the same rules as you, and never sees the dice to come. From the "
          "weakest, it is the cadet, the captain, the commodore or the admiral.",
          "Each scenario has a medal for each of them. A win earns none if Auto or Finish for me "
          "gave any of your orders, or if the battle was taken over. Hints are allowed. In a "
          "challenge only the cost of your fleet decides the medal, and Auto may play."}},
};

const ui_rule *rule_of_family(fray_family family)
{
    static const ui_rule_id rules[FRAY_FAMILY_COUNT] = {
        [FRAY_FAMILY_HULL] = RULE_DESIGN,      [FRAY_FAMILY_ARMOR] = RULE_DAMAGE,
        [FRAY_FAMILY_ENGINE] = RULE_DESIGN,    [FRAY_FAMILY_MANEUVER] = RULE_HITS,
        [FRAY_FAMILY_COMPUTER] = RULE_HITS,    [FRAY_FAMILY_SHIELD] = RULE_DAMAGE,
        [FRAY_FAMILY_ECM] = RULE_HITS,         [FRAY_FAMILY_BEAM] = RULE_DAMAGE,
        [FRAY_FAMILY_MISSILE] = RULE_SALVOS,   [FRAY_FAMILY_TORPEDO] = RULE_SALVOS,
        [FRAY_FAMILY_BOMB] = RULE_BOMBS,       [FRAY_FAMILY_BIOWEAPON] = RULE_BOMBS,
        [FRAY_FAMILY_SPECIAL] = RULE_SPECIALS, [FRAY_FAMILY_PLANETARY_SHIELD] = RULE_COLONIES,
        [FRAY_FAMILY_RACE] = RULE_HITS,
    };
    return &rule_texts[rules[family]];
}
