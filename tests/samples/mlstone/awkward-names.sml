val Energy = 3
val AIHand = []
val Hand = [(1, false, "for (;;)", 1, 1), (1, true, "zap", 1, 0), (1, true, "mend", 0, 1),
    (1, true, "éclair", 1, 0), (1, false, "jam on toast", 1, 1), (1, false, "zap on AI", 1, 1),
    (1, false, "C#2", 1, 1), (9, false, "giant", 9, 9)]
val Minions = [("twin", 1, 1), ("twin", 2, 2)]
val Monsters = [("twin", 3, 3), ("AI", 1, 1)]
