#!/bin/sh
# Runs a job: see kitchen.sh -help.
script=$0
while [ -L "$script" ]; do
    link=$(readlink "$script")
    case $link in /*) script=$link ;; *) script=$(dirname "$script")/$link ;; esac
done
case $script in /*) ;; *) script=$PWD/${script#./} ;; esac
samovar_home=${script%/*}

. "$samovar_home/lib/launch.sh"
launch org.samovar.cli.Kitchen "$@"
