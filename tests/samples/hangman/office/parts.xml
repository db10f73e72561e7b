<all>
 <sheet name="Words" id="a"/>
 <Relationship Id="a" Target="sheet.xml" Type="/worksheet"/>
 <Relationship Id="b" Target="styles.xml" Type="/styles"/>
 <numFmt numFmtId="164" formatCode="[&gt;1]#,##0.0%;[$-407]d mmm [h]:mm;# ?/8;@"/><xf numFmtId="164"/>
 <style styleId="Kop1" family="text" name="T1"><name val="heading 1"/><basedOn val="Kop1"/><vanish display="none"/></style>
 <col min="3" max="3" hidden="1"/><mergeCell ref="A2:B3"/>
 <row hidden="0"><c s="0"><v>1.5</v></c><c t="d"><v>2024-03-01</v></c><c t="str"><v>_x0041_</v></c></row>
 <p><r><rPr><vanish val="0"/></rPr><txbxContent><p><t>box</t></p></txbxContent></r><text-box><p>box</p></text-box></p>
 <si><t>otter</t><rPh><t>x</t></rPh></si>
 <row><c r="A1" t="s"><v>0</v></c><c t="inlineStr"><is><t>swims</t></is></c><c r="D1" t="b"><v>1</v></c></row>
 <table name="Words">
  <table-row number-rows-repeated="2">
   <table-cell number-columns-repeated="2"><annotation><p>x</p></annotation><p>ice<s/>cream</p></table-cell>
   <covered-table-cell/>
  </table-row>
 </table>
 <h>Farm</h>
 <p><pStyle val="Heading1"/><t>ox</t><tab/><t>pulls</t><br/><line-break/></p>
 <tbl><tr><tc><p><t>cow</t></p></tc><tc><p><t>moos</t></p></tc></tr><tr><tc><p><t>hen</t></p></tc></tr></tbl>
</all>
