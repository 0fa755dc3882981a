#!/bin/sh
home=$(dirname "$0")
tuning="-XX:+UseParallelGC"
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" $tuning $PENTAHO_DI_JAVA_OPTIONS -cp "$home/plugins/*" org.samovar.cli.Pan "$@"
