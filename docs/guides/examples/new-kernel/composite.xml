<?xml version="1.0"?>
<!-- Made-up figures for the guides. Nothing here was measured. -->
<PhoronixTestSuite>
  <Generated>
    <Title>Kernel upgrade (made up)</Title>
  </Generated>
  <System>
    <Identifier>New kernel</Identifier>
    <Hardware>Processor: Acme A8 (8 Cores / 16 Threads), Memory: 32GB, Disk: 1000GB Acme SSD</Hardware>
    <Software>OS: Debian 12, Kernel: 6.12.0 (x86_64), Compiler: GCC 12.2.0, File-System: ext4</Software>
  </System>
  <Result>
    <Identifier>pts/build-linux-kernel-1.15.0</Identifier>
    <Title>Timed Linux Kernel Compilation</Title>
    <AppVersion>6.1</AppVersion>
    <Description>Build: defconfig</Description>
    <Scale>Seconds</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>New kernel</Identifier>
        <Value>91.91</Value>
        <RawString>92.09:91.9:91.74</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>pts/compress-7zip-1.10.0</Identifier>
    <Title>7-Zip Compression</Title>
    <AppVersion>22.01</AppVersion>
    <Description>Test: Compression Rating</Description>
    <Scale>MIPS</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>New kernel</Identifier>
        <Value>81307</Value>
        <RawString>81354:81438:81128</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>pts/redis-1.4.0</Identifier>
    <Title>Redis</Title>
    <AppVersion>7.0.4</AppVersion>
    <Description>Test: GET</Description>
    <Scale>Requests Per Second</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>New kernel</Identifier>
        <Value>2468997</Value>
        <RawString>2452621:2477327:2477043</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>pts/nginx-3.0.1</Identifier>
    <Title>nginx</Title>
    <AppVersion>1.23.2</AppVersion>
    <Description>Connections: 200</Description>
    <Scale>Requests Per Second</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>New kernel</Identifier>
        <Value>73514</Value>
        <RawString>73347:74223:72972</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>pts/sqlite-2.2.0</Identifier>
    <Title>SQLite</Title>
    <AppVersion>3.41.2</AppVersion>
    <Description>Threads / Copies: 1</Description>
    <Scale>Seconds</Scale>
    <Proportion>LIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>New kernel</Identifier>
        <Value>33.74</Value>
        <RawString>34.1:33.5:33.61</RawString>
      </Entry>
    </Data>
  </Result>
  <Result>
    <Identifier>pts/x264-2.7.0</Identifier>
    <Title>x264</Title>
    <AppVersion>2022-02-22</AppVersion>
    <Description>Video Input: Bosphorus 4K</Description>
    <Scale>Frames Per Second</Scale>
    <Proportion>HIB</Proportion>
    <DisplayFormat>BAR_GRAPH</DisplayFormat>
    <Data>
      <Entry>
        <Identifier>New kernel</Identifier>
        <Value>41.23</Value>
        <RawString>40.75:41.73:41.2</RawString>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
