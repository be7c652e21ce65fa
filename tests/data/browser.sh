# Stands in for a browser.
echo "$1" >opened
