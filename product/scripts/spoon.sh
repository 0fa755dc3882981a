#!/bin/sh
# Starts the IDE: spoon.sh [-data WORKSPACE] [FILE...]
script=$0
while [ -L "$script" ]; do
    link=$(readlink "$script")
    case $link in /*) script=$link ;; *) script=$(dirname "$script")/$link ;; esac
done
case $script in /*) ;; *) script=$PWD/${script#./} ;; esac
samovar_home=${script%/*}

. "$samovar_home/lib/launch.sh"
find_java
check_java_version
use_unicode_locale
set -- -product org.samovar.rcp.product -application org.samovar.rcp.spoon "$@"
case " $* " in *" -data "*) ;; *) set -- -data "$HOME/samovar-workspace" "$@" ;; esac
set -- -jar "$samovar_home"/plugins/org.eclipse.equinox.launcher_*.jar "$@"
[ "$(uname)" != Darwin ] || set -- -XstartOnFirstThread "$@"
set -f
merge_options
# Eclipse exits with 23 or 24 to be started again, as after a change of theme.
while :; do
    "$java" "-Dsamovar.home=$samovar_home" "-Djava.xml.config.file=$samovar_home/lib/jaxp.properties" $options "$@"
    status=$?
    [ $status = 23 ] || [ $status = 24 ] || exit $status
done
