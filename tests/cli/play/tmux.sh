# shellcheck shell=sh
# Drives a shell in a tmux of the test's own. The harness has made $0 the command and the working
# folder a scratch one. Nothing waits for a time: each step waits for the screen to show something.
set -e
export LC_ALL=C.UTF-8
unset TMUX
scratch=$PWD
trap 'end_window 2>/dev/null || true; rm -rf "$scratch"' EXIT

# LeakSanitizer can spin for ever if a hang-up comes as it checks, so what still runs is killed.
end_window() {
    session=$(t display -p '#{pane_pid}') || return
    pkill -KILL --session "$session" || true
    t kill-server
}

t() {
    tmux -S "$scratch/socket" -f /dev/null "$@"
}

screen() {
    t capture-pane -p
}

# until_true COMMAND...: gives up after about half a minute, and shows the screen.
until_true() {
    for _ in $(seq 1000); do
        if "$@"; then return; fi
        sleep 0.02
    done
    echo "never true: $*" >&2
    screen >&2
    exit 1
}

shows() {
    screen | grep -qE -- "$1"
}

lacks() {
    ! shows "$1"
}

see() {
    until_true shows "$1"
}

keys() {
    t send-keys -- "$@"
}

enter() {
    t send-keys -l -- "$1"
    keys Enter
}

# start COLUMNS ROWS COMMAND: runs a command line in a new window, with teamai on the path.
start() {
    t new-session -d -x "$1" -y "$2" \
        "exec env PATH='$(dirname "$0")':\"\$PATH\" PS1='ready> ' ENV= sh -i"
    see 'ready>'
    stty -g -F "$(t display -p '#{pane_tty}')" >modes
    enter "$3"
}

is_restored() {
    [ "$(t display -p '#{alternate_on}#{cursor_flag}#{keypad_cursor_flag}')" = 010 ] &&
        stty -g -F "$(t display -p '#{pane_tty}')" | cmp -s - modes
}

# ended STATUS: the command has given that status, and left the terminal as it found it.
ended() {
    until_true is_restored
    enter 'echo "status $?."'
    see "status $1\\."
}
