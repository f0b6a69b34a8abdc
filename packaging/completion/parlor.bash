# shellcheck shell=bash
# Bash completion for parlor and parlor-server. `parlor complete` knows the words.
_parlor() {
    local line=${COMP_LINE:0:COMP_POINT} words word
    # COMP_WORDS would split KEY=VALUE. The dot keeps a last word that is still empty.
    # shellcheck disable=SC2162
    read -a words <<<"$line."
    words[-1]=${words[-1]%.}
    COMPREPLY=()
    while IFS= read -r word; do
        case $word in
        :files | :folders)
            compopt -o filenames 2>/dev/null
            [[ $word == :files ]] && word=-f || word=-d
            mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$word" -- "${words[-1]##*=}")
            ;;
        *=)
            compopt -o nospace 2>/dev/null
            COMPREPLY+=("$word")
            ;;
        *) COMPREPLY+=("${word##*=}") ;;
        esac
    done < <("${words[0]/#\~/$HOME}" complete -- "${words[@]:1}" 2>/dev/null)
}
complete -F _parlor parlor parlor-server
