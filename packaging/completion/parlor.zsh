#compdef parlor parlor-server
# Zsh completion. `parlor complete` knows the words.
local word
for word in ${(f)"$(${(Q)~words[1]} complete -- "${(@Q)words[2,CURRENT]}" 2>/dev/null)"}; do
    case $word in
    :files) _files ;;
    :folders) _files -/ ;;
    *=) compadd -S '' -- $word ;;
    *) compadd -- $word ;;
    esac
done
((compstate[nmatches]))
