import { figure, type Measure, median, ms, now, sample } from './figure';
import { backlog, vibePowerpack } from './peers';

const STARTS = 15;

async function listing(start) {
  let tools = [];
  const took = await sample(STARTS, async () => {
    const began = now();
    const agent = await start();
    ({ tools } = await agent.client.listTools());
    const listed = now();
    await agent.close();
    return listed - began;
  });
  return { took: median(took), count: tools.length, bytes: Buffer.byteLength(JSON.stringify(tools)) };
}

export const start: Measure = async (newHome) => {
  const docket = newHome();
  await docket.serve();
  const ours = await listing(() => docket.agent());
  const peers = Object.entries({
    'backlog.md': await listing(await backlog(newHome())),
    'mcp-vibepowerpack': await listing(vibePowerpack(newHome()).start),
  });
  const size = ({ bytes, count }) => `${figure(bytes)} bytes for ${count}`;
  return [
    {
      what: 'bridge start to tools listed',
      docket: ms(ours.took),
      beside: peers.map(([name, { took }]) => `${name} ${ms(took)}`).join('; '),
      goal: "half the faster peer's",
      met: peers.every(([, { took }]) => ours.took * 2 <= took),
    },
    {
      what: "the tools' definitions",
      docket: size(ours),
      beside: peers.map(([name, peer]) => `${name} ${size(peer)}`).join('; '),
      goal: '6,500 bytes',
      met: ours.bytes <= 6_500,
    },
  ];
};
