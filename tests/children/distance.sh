#!/bin/sh
# A child that measures Square4 distances. On a board that is three wide it first runs the command in $1.
printf '{"protocol":1,"name":"%s","ops":["distance"],"kinds":["square4"],"validates":false}\n' "${2:-ruler}"
while IFS='[],' read -r _ _ width _ _ x y _ _ to_x to_y _; do
  if [ "$width" = '"width":3' ]; then
    eval "$1"
  fi
  x=$((to_x - x)) y=$((to_y - y))
  echo "{\"steps\":$((${x#-} + ${y#-}))}"
done
