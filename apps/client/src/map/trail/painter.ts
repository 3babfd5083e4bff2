import { exactPosition, positionOf, type TrailView } from "@oxbow/engine";
import { liveryOf } from "../../art/liveries.ts";
import { INK, oval, placed, shape } from "../../art/pen.ts";
import { centreOf } from "../camera.ts";
import type { Cartography, Scene } from "../painter.ts";

const WASH = { grassland: "#d5d08e", forest: "#86a06a", mountain: "#b39a80" };

export const trail: Cartography<TrailView> = {
  sheetOf: ({ map }) => ({ rows: map.rows, cols: map.cols }),
  locate: ({ wagons }, id) => wagons[id] && centreOf(exactPosition(wagons[id])),
  makePainter() {
    let scene: Scene<TrailView>;
    return {
      show(next) {
        scene = next;
      },
      draw({ ctx, camera, width, height }) {
        const { map, wagons, racers } = scene.view;
        ctx.clearRect(0, 0, width, height);
        placed(ctx, camera, camera.size, () => {
          map.squares.forEach((square, index) => {
            const { row, col } = positionOf(map, index);
            const wash = square?.river ? "#8db4c0" : square ? WASH[square.terrain] : "";
            shape(ctx, `M${col} ${row}h1v1h-1z`, wash, "#0002", 0.01);
          });
          for (const { at } of scene.route?.steps ?? [])
            shape(ctx, oval(at.col + 0.5, at.row + 0.5, 0.08), INK);
          for (const [id, wagon] of Object.entries(wagons)) {
            const { x, y } = centreOf(exactPosition(wagon));
            shape(ctx, oval(x, y, 0.25), liveryOf(racers[id]?.seat ?? 0).colour);
          }
        });
        return false;
      },
    };
  },
};
