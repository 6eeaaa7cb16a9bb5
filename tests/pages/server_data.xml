<?xml version="1.0" encoding="UTF-8"?>
<serverData>
  <domain>s999-de.ogame.example</domain>
  <speed>4</speed>
  <speedFleetWar>2</speedFleetWar>
  <donutGalaxy>0</donutGalaxy>
  <debrisFactor>0.7</debrisFactor>
  <topScore>1.03E+9</topScore>
  <researchDurationDivisor>2</researchDurationDivisor>
</serverData>
