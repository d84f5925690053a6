// Ways to set out figures.

export function Tiles({
  figures,
}: {
  figures: readonly (readonly [name: string, value: string | number] | false)[];
}) {
  return (
    <dl class="tiles">
      {figures.map(
        (figure) =>
          figure && (
            <div key={figure[0]}>
              <dt>{figure[0]}</dt>
              <dd>{figure[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

export function TableHead({ names }: { names: readonly (string | false | undefined)[] }) {
  return (
    <thead>
      <tr>
        {names.map(
          (name) =>
            name && (
              <th key={name} scope="col">
                {name}
              </th>
            ),
        )}
      </tr>
    </thead>
  );
}
