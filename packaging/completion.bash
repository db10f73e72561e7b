# shellcheck shell=bash
# Completion for parlour and parlour-cli. Options are read from the programs' own help, so they are never out of date.

_parlour() {
    local program=$1 word=$2 previous=$3 choices games="connect4 hangman mlstone" game=()
    [[ $program != *-cli || $COMP_CWORD == 1 ]] || game=("${COMP_WORDS[1]}")
    case $previous in
    --game) choices=$games ;;
    --language) choices="en de es fr" ;;
    --level)
        choices="first everyday hard"
        [[ ${game[*]} != mlstone ]] || choices="classic greedy expert"
        ;;
    --layout) choices="rows-down rows-up columns-down columns-up" ;;
    --deal) choices="standard swapped harbour kitchen orchestra garden random" ;;
    --deck) choices=$("$program" mlstone --list-decks 2>/dev/null) ;;
    --decks)
        # The second deck follows a comma, within the same word.
        choices=$("$program" mlstone --list-decks 2>/dev/null)
        [[ $word != *,* ]] || choices=$(compgen -P "${word%,*}," -W "$choices")
        ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$program" "${game[@]}" --help 2>/dev/null | grep -oE -- '--[a-z][a-z-]+')
        elif [[ $program == *-cli && $COMP_CWORD == 1 ]]; then
            choices="$games games library practice"
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$word")
}

complete -o default -F _parlour parlour parlour-cli
