<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.benchloupe.Benchloupe</id>
  <name>Benchloupe</name>
  <summary>Compare benchmark results and export their charts</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Benchloupe opens benchmark results and says which run won, by how much, and which differences stand clear
      of the noise. It has a sortable table, bar charts with standard-error whiskers, and filters.
    </p>
    <p>
      It reads the Phoronix Test Suite's results and exports, OpenBenchmarking.org pages, Google Benchmark,
      hyperfine, JMH, Go benchmarks and many other tools, frame captures of games, nightly histories and
      spreadsheets. It writes PNG, SVG, PDF, HTML and Markdown.
    </p>
  </description>
  <launchable type="desktop-id">org.benchloupe.Benchloupe.desktop</launchable>
  <provides>
    <binary>benchloupe</binary>
    <mediatype>application/x-benchloupe</mediatype>
    <mediatype>application/x-phoronix-test-suite-result</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
