;;; A duel for the game's Lisp ancestor.
(setq Health 25)
(setq Hand '((1 nil "int" 1 1)
             (2 t "café \"noir\"" 3 1)))
(setq AIHand '((2 nil "defun" 3 2)))

(defun cheapest (hand) (caar hand))
