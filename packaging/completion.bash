# Completion for snortlab. Commands, options and their choices are read from its help.
_snortlab() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} help words
  if ((COMP_CWORD == 1)); then
    help=$("$1" --help 2>/dev/null)
    words="--help --version $(sed -n '/^subcommands:/I,/^$/s/^  \([a-z][a-z]*\) .*/\1/p' <<<"$help")"
  else
    help=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
      words=$(sed -nE 's/^ {2,10}(-[a-z], *)?(--[a-z][a-z-]*).*/\2/p' <<<"$help")
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
      words=$(sed -nE "s/^ +(-[a-z], *)?$previous ([a-z0-9-]+(\|[a-z0-9-]+)+).*/\2/p" <<<"$help" | tr '|' ' ')
    fi
  fi
  mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$word")
}
complete -o default -F _snortlab snortlab
