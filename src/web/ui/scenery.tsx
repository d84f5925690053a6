// The golf course, in flat layers whose colours come from the stylesheet. It is drawn far wider
// than a phone, which sees its middle.

const FAR_HILLS =
  'M0 70Q90 30 200 62T400 58T590 60Q650 34 720 62T850 66Q930 22 1010 60T1200 62T1400 52T1600 68V130H0Z';
const NEAR_HILLS = 'M0 88Q120 68 260 84T520 82Q620 70 720 84T900 82T1120 84T1380 80T1600 86V130H0Z';
const FAIRWAY = 'M0 100Q200 90 400 99T800 97T1200 99T1600 96V131H0Z';
const PINE = 'M0-34L8-20H4L12-9H6L15 2H2V7H-2V2H-15L-6-9H-12L-4-20H-8Z';
const OAK = 'M-2 7V-3A9 9 0 0 1-11-16A11 11 0 0 1 11-16A9 9 0 0 1 2-3V7Z';
const PALM =
  'M-1 7L0-20Q-7-22-13-13Q-12-25-2-24Q-8-29-13-27Q-5-34 1-26Q8-34 15-26Q9-28 4-24Q14-24 14-12Q9-22 3-20V7Z';
const CACTUS = 'M-3 7V-6H-9V-19H-6V-10H-3V-25Q0-29 3-25V-13H6V-22H9V-9H3V7Z';
const TOWER = 'M-7 7V-26H-4V-22H-2V-26H2V-22H4V-26H7V7Z';
/** What stands on each course of the Tour. */
const TREES = [OAK, OAK, PINE, PINE, OAK, PALM, OAK, TOWER, CACTUS, PINE, PINE, OAK];
const CLOUD = 'M0 0A7 7 0 0 1 7-8A11 11 0 0 1 28-9A9 9 0 0 1 42 0Z';

/** Where each clump stands, and the sizes of its trees. */
const CLUMPS = [
  [60, 1, 0.7],
  [210, 0.7, 1.1, 0.8],
  [400, 0.9, 0.6],
  [520, 1.1, 0.8],
  [622, 0.65, 0.9],
  [762, 0.95, 0.6, 0.8],
  [872, 0.62],
  [1010, 0.8, 1.05],
  [1150, 0.7, 1, 0.75],
  [1330, 0.9],
  [1500, 1.1, 0.7, 0.9],
] as const;
const CLOUDS = [
  [170, 38],
  [470, 30],
  [800, 44],
  [1090, 34],
  [1420, 28],
] as const;

function Landscape({ tree }: { tree: string }) {
  return (
    <svg class="landscape" viewBox="0 0 1600 130" preserveAspectRatio="xMidYMax slice">
      <circle class="sun" cx="738" cy="64" r="15" />
      {CLOUDS.map(([x, y]) => (
        <path key={x} class="cloud" d={CLOUD} transform={`translate(${x} ${y})`} />
      ))}
      <path class="far-hills" d={FAR_HILLS} />
      <path class="near-hills" d={NEAR_HILLS} />
      {CLUMPS.flatMap(([x, ...sizes]) =>
        sizes.map((size, index) => (
          <path
            key={x + index}
            class="tree"
            d={tree}
            transform={`translate(${x + index * 15} ${96 - 4 * size}) scale(${size})`}
          />
        )),
      )}
      <path class="turf" d={FAIRWAY} />
      <path
        class="sand"
        d="M822 112C822 105 850 106 858 107S884 106 884 112S862 116 852 116S822 119 822 112Z"
      />
    </svg>
  );
}

/** The hole is where the fairway's ball ends up. */
function Green() {
  return (
    <svg class="flag" viewBox="-50 -50 100 50">
      <ellipse class="green" cx="-4" rx="46" ry="8" />
      <ellipse class="cup" rx="5" ry="2" />
      <path class="pole" d="M-1 0V-50H1V0Z" />
      <path class="pennant" d="M1-50L24-42L1-34Z" />
    </svg>
  );
}

export function Scenery({ course }: { course?: number }) {
  return (
    <div class="scenery" data-course={course} aria-hidden="true">
      <Landscape tree={course ? TREES[course - 1]! : PINE} />
      <Green />
    </div>
  );
}
