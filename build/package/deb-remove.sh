#!/bin/sh
set -e
case $1 in
  remove | purge)
    apparmor_parser --remove /etc/apparmor.d/docket >/dev/null 2>&1 || true
    rm -f /usr/bin/docket /etc/apparmor.d/docket
    ;;
esac
