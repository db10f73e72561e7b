parlour_add_engine(parlour_engine_mlstone
    SOURCES
        advice.cpp advice.h classic.cpp classic.h deals.cpp deals.h decks.cpp decks.h game.h match.cpp match.h
        opponent.cpp opponent.h roster.cpp roster.h rules.cpp rules.h state.h
        search/budget.h search/damage.cpp search/damage.h search/evaluation.cpp search/evaluation.h
        search/expert.cpp search/expert.h search/key_set.h search/lookahead.cpp search/lookahead.h
        search/position.cpp search/position.h search/proof_table.cpp search/proof_table.h
        search/solver.cpp search/solver.h search/turns.cpp search/turns.h
    LINK parlour_engine_common)
