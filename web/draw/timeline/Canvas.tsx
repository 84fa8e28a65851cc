import { useLayoutEffect, useRef, type ComponentProps, type ReactNode } from 'react';
import { readToken, useTheme } from '#state';
import { canvasDrawings, type Pen, type Surface } from '../picture/surface';

interface CanvasProps extends ComponentProps<'canvas'> {
  readonly width: number;
  readonly height: number;
  /** Runs again whenever it is another function, so memoise it. */
  draw(surface: Surface): void;
  /** Draws only into a saved picture, which may be larger than a bitmap can be. */
  readonly forFile?: boolean;
}

/** Reading a token makes the browser work out styles, which is too slow for every frame. */
const tokens = new Map<string, string>();

/** A canvas that is sharp on dense screens, follows the theme, and is saved as vectors. */
export function Canvas({ width, height, draw, forFile, style, ...rest }: CanvasProps): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const sized = useRef('');
  const theme = useTheme();
  const deviceDensity = devicePixelRatio;
  useLayoutEffect(() => {
    const canvas = ref.current;
    if (!canvas || width <= 0 || height <= 0) return;
    function token(name: string): string {
      if (!tokens.has(theme + name)) tokens.set(theme + name, readToken(name));
      return tokens.get(theme + name)!;
    }
    const drawWith = (context: Pen): void => draw({ context, width, height, token });
    canvasDrawings.set(canvas, drawWith);
    const context = !forFile && canvas.getContext('2d');
    if (!context) return;
    // Reading the zoom makes the browser work out styles, so it waits for another size.
    const size = `${width} ${height} ${deviceDensity}`;
    if (sized.current !== size) {
      const density = deviceDensity * (canvas.currentCSSZoom ?? 1);
      canvas.width = Math.round(width * density);
      canvas.height = Math.round(height * density);
      sized.current = size;
    }
    context.save();
    context.scale(canvas.width / width, canvas.height / height);
    context.clearRect(0, 0, width, height);
    drawWith(context);
    context.restore();
  }, [draw, forFile, width, height, theme, deviceDensity]);
  return <canvas ref={ref} style={{ display: 'block', width, height, ...style }} {...rest} />;
}
