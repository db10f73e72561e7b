val Health = 20;
val AIHealth = 19;
val Energy = 4;
val Hand = [(2, true, "caf\195\169", 3, 1), (2, false, "next", 1, 1)];
val AIHand = [(9, false, "late", 1, 1)];
val Minions = [("brute", 3, 5), ("runner", 2, 1)];
val Monsters = [("knight", 0, 6)];
val Deck = [];
val AIDeck = [];
val Abilities = [("knight", "taunt"), ("knight", "shield"), ("runner", "charge")];

val ParlourFormat = 1;
val EnergyLeft = 3;
val Resting = [1];
val AISpentShields = [1];
val AIFullHealth = [(1, 9)];
val AIFatigue = 1;
val Opponent = "expert";
val Seed = "18446744073709551615";
val Assisted = true;

val StartHealth = 20;
val StartAIHealth = 20;
val StartEnergy = 3;
val StartHand = [
    (1, false, "runner", 2, 1), (1, true, "zap", 1, 0), (2, true, "caf\195\169", 3, 1)];
val StartAIHand = [(9, false, "late", 1, 1)];
val StartMinions = [("brute", 3, 5)];
val StartMonsters = [("knight", 0, 9)];
val StartDeck = [(2, false, "next", 1, 1)];
val StartAIDeck = [];
val StartAbilities = [("knight", "taunt"), ("knight", "shield"), ("runner", "charge")];
val Actions = ["play 2 AI 1", "end", "end", "attack 1 AI 1", "play 1", "play 1 AI"];
val Undone = 1;
