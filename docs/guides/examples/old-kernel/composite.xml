<?xml version="1.0"?>
<!-- Made-up figures for the guides. Nothing here was measured. -->
<PhoronixTestSuite>
  <Generated>
    <Title>Kernel upgrade (made up)</Title>
  </Generated>
  <System>
    <Identifier>Old kernel</Identifier>
    <Hardware>Processor: Acme A8 (8 Cores / 16 Threads), Memory: 32GB, Disk: 1000GB Acme SSD</Hardware>
    <Software>OS: Debian 12, Kernel: 6.1.0 (x86_64), Compiler: GCC 12.2.0, File-System: ext4</Software>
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
        <Identifier>Old kernel</Identifier>
        <Value>91.97</Value>
        <RawString>92.18:92.1:91.64</RawString>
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
        <Identifier>Old kernel</Identifier>
        <Value>80913</Value>
        <RawString>80897:81136:80707</RawString>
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
        <Identifier>Old kernel</Identifier>
        <Value>2097336</Value>
        <RawString>2096908:2117128:2077972</RawString>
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
        <Identifier>Old kernel</Identifier>
        <Value>64300</Value>
        <RawString>64721:64247:63933</RawString>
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
        <Identifier>Old kernel</Identifier>
        <Value>31.08</Value>
        <RawString>31.07:31.14:31.03</RawString>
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
        <Identifier>Old kernel</Identifier>
        <Value>38.04</Value>
        <RawString>40.18:36.74:37.21</RawString>
      </Entry>
    </Data>
  </Result>
</PhoronixTestSuite>
