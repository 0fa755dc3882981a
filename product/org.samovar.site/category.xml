<?xml version="1.0" encoding="UTF-8"?>
<!-- The site also holds all that these require. p2 takes from it only what the host lacks. -->
<site>
  <category-def name="samovar" label="Samovar"/>
  <feature id="org.samovar.ide.feature"><category name="samovar"/></feature>
  <feature id="org.samovar.runtime.feature"><category name="samovar"/></feature>
  <bundle id="org.samovar.gef.compat"/>
</site>
