# What the launch scripts share. They set samovar_home, source this file and call: launch MAIN_CLASS ARGUMENTS...
# Each process that is started here delays every run, so the usual path keeps to the shell's built-in commands.

tuning=
while read -r option; do
    case $option in -*) tuning="$tuning $option" ;; esac
done <"$samovar_home/lib/jvm.options"
huge_pages=/sys/kernel/mm/transparent_hugepage/enabled
if [ -r $huge_pages ] && read -r mode <$huge_pages; then
    case $mode in *'[madvise]'*) tuning="$tuning -XX:+UseTransparentHugePages" ;; esac
fi

. "$samovar_home/lib/archive.sh"

launch() {
    find_java
    use_unicode_locale
    list_plugins
    # The options are split at blanks, but a * in one is no file name pattern.
    set -f
    merge_options
    find_archive || check_java_version
    # No statistics file in /tmp, and no complaint about a class archive that the user's options rule out.
    exec "$java" -XX:-UsePerfData '-Xlog:cds*=off' ${archive:+"-XX:SharedArchiveFile=$archive"} "-Dsamovar.home=$samovar_home" \
        "-Djava.xml.config.file=$samovar_home/lib/jaxp.properties" $options -cp "$class_path:$samovar_home/dropins/*" "$@"
}

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

find_java() {
    java_home=${PENTAHO_JAVA_HOME:-${JAVA_HOME:-}}
    if [ -n "$java_home" ]; then
        java=$java_home/bin/java
        [ -x "$java" ] || fail "There is no $java. Point ${PENTAHO_JAVA_HOME:+PENTAHO_}JAVA_HOME at Java 25 or later."
    else
        java=$(command -v java) || fail "Samovar needs Java 25 or later: put it on the PATH or set JAVA_HOME."
    fi
}

# A machine that ran Kettle often still points at Java 8.
check_java_version() {
    version=$("$java" -fullversion 2>&1)
    case $version in
    *'version "'[19][.+\"]* | *'version "1'[0-9][.+\"]* | *'version "2'[0-4][.+\"]*)
        fail "Samovar needs Java 25 or later, but $java is $version. Set PENTAHO_JAVA_HOME or JAVA_HOME."
        ;;
    esac
}

# Java decodes arguments and file names by the locale. That is ASCII under cron, and if the locale is not installed.
use_unicode_locale() {
    locale_options=
    case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C.UTF-8 | C.utf8) return ;;
    C | POSIX) ;;
    *) [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ] || return ;;
    esac
    export LC_ALL=C.UTF-8
    # Java reads C as en_US but C.UTF-8 as plain English, which has no currency sign.
    case "${PENTAHO_DI_JAVA_OPTIONS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *-Duser.language=* | *-Duser.country=*) ;;
    *) locale_options=-Duser.country=US ;;
    esac
}

# The product's bundles as ordinary jars, without the OSGi framework and the workbench.
list_plugins() {
    class_path=
    while read -r jar; do
        class_path=${class_path:+$class_path:}$samovar_home/$jar
    done <"$samovar_home/lib/class-path.txt"
}

# The JVM refuses two collectors, and warns of a young generation that fills the heap, so the user's choice replaces ours.
merge_options() {
    chosen=
    for option in ${JAVAMAXMEM:+-Xmx${JAVAMAXMEM}m} ${PENTAHO_DI_JAVA_OPTIONS:-}; do
        case $option in
        # Kettle's users still pass these, and today's JVM would not start with them.
        -XX:*PermSize=* | -XX:*CMS* | -XX:?UseConcMarkSweepGC | -XX:?UseParNewGC | -XX:?UseParallelOldGC) ;;
        *) chosen="$chosen $option" ;;
        esac
    done
    collector= young=
    for option in $chosen ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}; do
        case $option in
        -XX:+Use*GC) collector=chosen ;;
        -Xmn* | -Xmx[0-9][0-9][mM] | -XX:*NewSize=*) young=chosen ;;
        esac
    done
    options=$locale_options
    for option in $tuning; do
        case $option in
        -XX:+Use*GC) [ -z "$collector" ] || continue ;;
        -XX:*NewSize=*) [ -z "$young" ] || continue ;;
        esac
        options="$options $option"
    done
    options=$options$chosen
}
