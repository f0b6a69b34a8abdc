# Fish completion for parlor and parlor-server. `parlor complete` knows the words.
function __parlor_complete
    set -l words (commandline -opc)
    set -l last (commandline -ct)
    for word in ($words[1] complete -- $words[2..-1] "$last" 2>/dev/null)
        switch $word
            case :files
                __fish_complete_path "$last"
            case :folders
                __fish_complete_directories "$last"
            case '*'
                echo $word
        end
    end
end
complete -c (status basename | string replace .fish '') -f -a '(__parlor_complete)'
