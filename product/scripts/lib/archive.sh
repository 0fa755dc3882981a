# The class archive (AppCDS), which more than halves the start-up time. It fits one JVM and one set of jars, so the
# first run makes it, in the user's cache folder. Without one, Samovar only starts more slowly.

archives_kept=8

# Sets archive to a usable file, or to nothing and fails.
find_archive() {
    archive=
    cache=${SAMOVAR_CACHE:-${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}}
    [ -n "$cache" ] || return
    [ -n "${SAMOVAR_CACHE:-}" ] || cache=$cache/samovar
    # The JVM would read a colon as a separator.
    case $cache in [!/]* | *:*) return 1 ;; esac

    key=$(IFS=: && LC_ALL=C TZ=UTC0 ls -lLin "$java" "$samovar_home/lib/launch.sh" "$samovar_home/lib/jvm.options" $class_path | cksum)
    wanted=$cache/${key%% *}.jsa
    [ -e "$wanted" ] || (make_archive) </dev/null >/dev/null 2>&1
    [ -s "$wanted" ] && is_private "$wanted" && archive=$wanted
}

# An archive is code. Tells whether only this user and root can change the file or any folder above it.
is_private() {
    path=$1
    set -- /
    while [ -n "$path" ]; do
        set -- "$@" "$path"
        path=${path%/*}
    done
    exposed=$(find -L "$@" -prune \( ! -user 0 ! -user "$(id -u)" \
        -o \( -perm -020 -o -perm -002 \) ! \( -type d -perm -1000 \) \) -print) && [ -z "$exposed" ]
}

make_archive() {
    umask 077
    mkdir -p "$cache" && [ -w "$cache" ] && is_private "$cache" || return
    prune_cache
    # The folder is also the lock: a run that starts meanwhile goes ahead without an archive.
    stage=$wanted.new
    mkdir "$stage" || return
    trap 'rm -rf "$stage"' EXIT
    trap 'exit 1' HUP INT TERM
    # An empty file keeps a JVM that cannot make an archive from trying at every start.
    record_classes || : >"$stage/classes.jsa"
    mv -f "$stage/classes.jsa" "$wanted"
}

record_classes() {
    set -f
    unset JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
    KETTLE_HOME=$stage "$java" -XX:-UsePerfData $tuning -XX:TieredStopAtLevel=1 -XX:ArchiveClassesAtExit="$stage/classes.jsa" \
        -cp "$class_path" org.samovar.cli.WarmUp "$samovar_home/samples" "$stage" && [ -s "$stage/classes.jsa" ]
}

# A running JVM has mapped its archive and does not miss the file.
prune_cache() (
    cd "$cache" || return
    set +f
    find [0-9]*.jsa.new -prune -mmin +10 -exec rm -rf {} +
    ls -t [0-9]*.jsa | tail -n +$archives_kept | xargs rm -f
)
