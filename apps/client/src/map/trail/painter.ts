import { positionOf, type TrailView } from "@oxbow/engine";
import { boxAround, type Point } from "../../art/geometry.ts";
import { LOOKS } from "../../art/looks.ts";
import { cssOf } from "../../art/paper.ts";
import { centreOf } from "../camera.ts";
import { Fleet, ROLL_MS } from "../fleet.ts";
import { drawLabels, type PlacedLabel } from "../labels.ts";
import { drawPointers } from "../marks.ts";
import type { Cartography, Frame, Painter, Scene } from "../painter.ts";
import { Stamps } from "../stamps.ts";
import { Tiles } from "../tiles.ts";
import { drawVehicles } from "../vehicles.ts";
import { fadeBeyond, peel } from "./fog.ts";
import { changedSquares, drawLand } from "./land.ts";
import { letterNames } from "./names.ts";
import { drawMilestones, drawRoute, MARKER } from "./route.ts";
import { Traces } from "./traces.ts";
import { wordsOn } from "./unknown.ts";
import { craftOf, drawPennant, locateWagon, wagonsIn } from "./wagons.ts";
import { terrainCodes } from "./wash.ts";
import { drawWeather } from "./weather.ts";

export const trail: Cartography<TrailView> = {
  sheetOf: ({ map }) => ({ rows: map.rows, cols: map.cols }),
  editionOf: ({ theme, title }) => `${theme} ${title}`,
  locate: locateWagon,
  makePainter: (scene) => new TrailPainter(scene),
};

/** How far beyond its centre a square's change can show: its neighbours' rivers bend to meet it. */
const INFLUENCE = 1.9;

class TrailPainter implements Painter<TrailView> {
  readonly #stamps = new Stamps();
  readonly #fleet = new Fleet();
  readonly #land: Tiles;
  readonly #traces: Traces;
  #scene: Scene<TrailView>;
  #codes: Uint8Array;
  #names: { size: number; labels: PlacedLabel[] } | undefined;
  #news: { squares: Point[]; from: Point | undefined; since: number } | undefined;

  constructor(scene: Scene<TrailView>) {
    this.#scene = scene;
    this.#traces = new Traces(scene, this.#stamps);
    this.#land = new Tiles({
      paint: (patch) => drawLand(patch, this.#scene.view, this.#codes, this.#stamps),
      ground: cssOf(LOOKS[scene.view.theme].paper),
    });
    this.#codes = terrainCodes(scene.view.map);
    this.#fleet.show(wagonsIn(scene.view), scene.racerId, false);
  }

  show(scene: Scene<TrailView>, animate: boolean): void {
    const before = this.#scene;
    const { view, racerId } = scene;
    const now = performance.now();
    // Ruts and routes wait for the roll to end, so that none appears ahead of its wagon.
    if (view.turn !== before.view.turn)
      this.#traces.show(view.turn > before.view.turn ? before : scene);
    this.#scene = scene;

    const changed = changedSquares(before.view.map, view.map);
    if (changed.length > 0) {
      const squares = changed.map((index) => centreOf(positionOf(view.map, index)));
      this.#codes = terrainCodes(view.map);
      // A turn's new names wait for their land to appear, unless turns are coming faster than that.
      if (!animate || this.#news || view.turn !== before.view.turn + 1) this.#names = undefined;
      const words = [before.view.map, view.map].map(wordsOn);
      const shifted = JSON.stringify(words[0]) !== JSON.stringify(words[1]);
      const boxes = squares.map((square) => boxAround(square, INFLUENCE));
      this.#land.spoil(
        shifted
          ? [...boxes, ...words.flatMap(({ legend, title }) => [legend ?? [], title ?? []].flat())]
          : boxes,
      );
      this.#news = animate
        ? { squares, from: this.#fleet.locate(racerId, now), since: now }
        : undefined;
    }

    this.#fleet.show(wagonsIn(view), racerId, animate);
  }

  draw(frame: Frame): boolean {
    const { camera, now } = frame;
    const scene = this.#scene;
    const { view, racerId } = scene;
    const look = LOOKS[view.theme];
    const rolled = this.#fleet.progressAt(now);
    if (rolled === 1) this.#traces.show(scene);
    if (this.#news && now - this.#news.since > ROLL_MS) {
      this.#news = undefined;
      this.#names = undefined;
    }
    const news = this.#news;

    const spread = news && peel(frame, news.squares, news.from, (now - news.since) / ROLL_MS);
    const unfinished = [
      this.#land.draw(frame, rolled < 1 ? 1 : 6, spread),
      this.#traces.draw(frame),
    ];

    const own = this.#fleet.locate(racerId, now);
    const sight = racerId === null || view.results ? undefined : view.wagons[racerId]?.sight;
    if (own && sight) fadeBeyond(frame, view.map, own, sight, look.paper);
    drawWeather(frame, this.#stamps, view.results ? "clear" : view.weather, view.turn + rolled);

    const friends = (racerId !== null && view.wagons[racerId]?.friends) || undefined;
    if (!this.#names || (this.#names.size !== camera.size && !frame.zooming)) {
      this.#names = { size: camera.size, labels: letterNames(view, camera.size, friends) };
    }
    const { labels, size } = this.#names;
    const lettered = drawLabels(
      frame,
      this.#stamps,
      labels,
      cssOf(look.paper, 0.85),
      camera.size / size,
    );
    if (racerId !== null) drawPennant(frame, view, racerId);
    drawPointers(frame, scene, MARKER);
    const weekEnds = drawRoute(frame, scene);
    drawVehicles(frame, this.#stamps, this.#fleet, craftOf(look), scene.names, lettered);
    drawMilestones(frame, weekEnds);
    return rolled < 1 || news !== undefined || unfinished.includes(true);
  }
}
