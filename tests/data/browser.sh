# Stands in for a browser.
echo $$ >pid
cut -d " " -f 5 /proc/$$/stat >group
echo "$1" >opened
