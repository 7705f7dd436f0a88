#!/bin/sh
# In place of electron-builder's script, which would put the app on the PATH and not its command.
set -e
ln -sf /opt/Docket/resources/bin/docket /usr/bin/docket

# Chromium's sandbox falls back on this helper for a user who is denied user namespaces.
chmod 4755 /opt/Docket/chrome-sandbox

# Ubuntu 24.04 and later allow user namespaces only to programs with a profile. Older parsers reject it.
profile=/opt/Docket/resources/apparmor-profile
if apparmor_parser --skip-kernel-load "$profile" >/dev/null 2>&1; then
  cp "$profile" /etc/apparmor.d/docket
  apparmor_parser --replace /etc/apparmor.d/docket || true
fi
