parlour_add_engine(parlour_engine_hangman
    SOURCES alphabet.cpp dealer.cpp devious.cpp game.cpp guesser.cpp letter_search.cpp letter_statistics.cpp lexicon.cpp
        sight.cpp
    LINK parlour_engine_common)
