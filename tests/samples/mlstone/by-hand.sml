(* A duel typed by hand. (* Comments nest. *) *)
val Health : int = 25
val AIHealth = 30;
val Hand = [ (* cost, spellp, name, attack, health *)
    (1, false, "int", 1, 1),
    (2, true, "café \"noir\"", 3, 1)]
val AIHand : (int * bool * string * int * int) list = [(2, false, "defun", 3, 2)];
val Minions = nil;
val Author = "somebody";

fun cheapest hand = let val (cost, _, _, _, _) = hd hand in cost end;
